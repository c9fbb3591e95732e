// Why the selected block is what it is.

import { batch } from "@preact/signals";
import type { VNode } from "preact";
import { HEIGHT } from "../api";
import { content, cssColour, measure, percent, position, prefabName } from "../format";
import { biomeColour } from "../live";
import { IconButton, Swatch, Typed } from "../page/controls";
import { explanation } from "../questions";
import type { Explanation, Location, NodeValue } from "../reports";
import { select, selection, settings, VIEW_NAMES, visit } from "../settings";
import { Nearby } from "./nearby";
import { Answered, Part, Where } from "./parts";
import { Tree } from "./tree";

export function ExplainPanel(): VNode {
  if (!selection.value) {
    return (
      <div class="empty">
        <h2>Click any block</h2>
        <p>See its biome, the value of each density node, its material, and why each prop near it was placed or not.</p>
        <p>Save a file of the pack, and the picture follows.</p>
      </div>
    );
  }
  return (
    <Answered to={explanation}>
      {(it) => (
        <>
          <Head {...it} />
          {it.writes.length > 0 && <Writes {...it} />}
          <Nearby {...it} />
          <Terrain {...it} />
          <Material {...it} />
          <Biome {...it} />
        </>
      )}
    </Answered>
  );
}

function Head(it: Explanation): VNode {
  const [[x, y, z], others] = [it.at, VIEW_NAMES.filter(([view]) => view !== settings.view.value)];
  const show = (view: typeof settings.view.value): void =>
    batch(() => {
      settings.view.value = view;
      visit(it.at);
    });
  return (
    <div class="head">
      <div class="row">
        <h2 title={content(it)}>{content(it)}</h2>
        {others.map(([view, title]) => (
          <button key={view} type="button" class="link" title="Show this block there" onClick={() => show(view)}>
            {title}
          </button>
        ))}
      </div>
      <div class="row">
        <span>
          <small>x</small> {x}
        </span>
        <span>
          <small>y</small>{" "}
          <Typed label="y" value={y} min={0} max={HEIGHT - 1} onEnter={(text) => select([x, Number(text), z])} />
        </span>
        <span>
          <small>z</small> {z}
        </span>
        <span class="biome" title={it.biome.name}>
          <Swatch colour={cssColour(biomeColour(it.biome.id))} /> {it.biome.id}
        </span>
      </div>
    </div>
  );
}

function Writes({ writes }: Explanation): VNode {
  const decisive = writes.findLast((write) => !write.is_masked);
  return (
    <Part title="Written by props">
      {writes.map((write, index) => (
        <div class="item" key={index}>
          <p>
            <b>{write.content}</b> by {write.prefab ? prefabName(write.prefab) : <code>{write.prop.type}</code>}
            {write !== decisive && <small> ({write.is_masked ? "refused by a mask" : "overwritten"})</small>}
          </p>
          <Where at={write.prop} />
        </div>
      ))}
    </Part>
  );
}

function Terrain({ terrain: { density, is_solid, ground, blend }, at }: Explanation): VNode {
  const note = `${measure(density)}, ${is_solid ? "solid" : "empty"}${ground === null ? "" : `; ground at y ${ground}`}`;
  return (
    <Part title="Density" note={note}>
      {blend
        .toSorted((a, b) => b.weight - a.weight)
        .map(({ biome, weight, nodes }) => (
          <div key={biome}>
            {blend.length > 1 && (
              <h4>
                <Swatch colour={cssColour(biomeColour(biome))} /> {biome} <small>{percent(weight)} of the blend</small>
              </h4>
            )}
            <Values nodes={nodes} y={at[1]} />
          </div>
        ))}
    </Part>
  );
}

function Values({ nodes, y }: { nodes: NodeValue[]; y: number }): VNode {
  const draw = ({ file, pointer }: Location): void =>
    batch(() => {
      [settings.node.value, settings.layer.value, settings.y.value] = [`${file}#${pointer}`, "density", y];
      if (settings.view.value === "3d") settings.view.value = "map";
    });
  return (
    <Tree rows={nodes} isOpen={({ depth }) => depth < 2}>
      {({ node, value, read_at, is_repeat }) => (
        <>
          {read_at && <small title={`Read at ${position(read_at)}`}>moved</small>}
          {is_repeat && <small title="Its inputs are listed above">again</small>}
          <span class="value">{measure(value)}</span>
          <IconButton icon="map" label={`Draw this ${node.type}`} onClick={() => draw(node)} />
        </>
      )}
    </Tree>
  );
}

function Material({ material }: Explanation): VNode {
  return (
    <Part title="Material" note={content(material)}>
      <Tree rows={material.providers} isOpen={({ depth, result }) => depth === 0 || result !== null}>
        {({ value, result }) => (
          <>
            {value !== null && <small>by {measure(value)}</small>}
            <span class="value">{result ?? <small>nothing</small>}</span>
          </>
        )}
      </Tree>
    </Part>
  );
}

function Biome({ biome, environment, tint, at }: Explanation): VNode {
  const edge = biome.edge_distance === null ? "none in reach" : `${measure(biome.edge_distance)} blocks away`;
  return (
    <Part title="Biome" note={biome.id}>
      <dl>
        <dt>Name</dt>
        <dd>{biome.name}</dd>
        <dt>File</dt>
        <dd>
          <Where at={biome.node} />
        </dd>
        <dt>Edge</dt>
        <dd>{edge}</dd>
        <dt>Environment</dt>
        <dd>{environment}</dd>
        <dt>Tint</dt>
        <dd>
          <Swatch colour={`#${tint.slice(-6)}`} /> {tint}
        </dd>
      </dl>
      <h4>The biome map here</h4>
      <Values nodes={biome.map_nodes} y={at[1]} />
    </Part>
  );
}
