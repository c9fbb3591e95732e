// What the colours in sight mean.

import type { VNode } from "preact";
import { candidateKeys, graphKeys, type Key, type Legend, legend } from "../flat/sight";
import { count, cssColour, measure, percent } from "../format";
import { scene } from "../live";
import { Swatch } from "./controls";

export function Legends(): VNode | null {
  const [layer, candidates, nodes] = [legend.value, candidateKeys.value, graphKeys.value];
  if (!layer && !candidates && !nodes) return null;
  return (
    <section class="legend card" aria-label="Legend">
      {layer?.kind === "scale" && <Ramp {...layer} />}
      {layer?.kind === "biomes" && <Biomes shares={layer.shares} />}
      {candidates && <Keys of="Candidates" keys={candidates} />}
      {nodes && <Keys of="Nodes" keys={nodes} />}
    </section>
  );
}

function Ramp({ scale, range: [low, high] }: Extract<Legend, { kind: "scale" }>): VNode {
  const stops = scale.colours.filter((_, index) => index % 5 === 0).map(cssColour);
  return (
    <div>
      <div class="ramp" style={{ background: `linear-gradient(to right, ${stops.join()})` }} />
      <div class="ends">
        <span>{measure(scale.low)}</span>
        <span>{measure(scale.high)}</span>
      </div>
      <small>
        From {measure(low)} to {measure(high)} here
        <br />A line every {measure(scale.interval)}
      </small>
    </div>
  );
}

function Biomes({ shares }: { shares: number[] }): VNode {
  const all = (scene.value?.biomes ?? []).map((biome, index) => ({ ...biome, share: shares[index] ?? 0 }));
  const present = all.filter(({ share }) => share > 0).sort((a, b) => b.share - a.share);
  return (
    <ul>
      {present.map(({ id, name, colour, share }) => (
        <li key={id} title={name}>
          <Swatch colour={cssColour(colour)} />
          <span>{id}</span>
          <small>{percent(share)}</small>
        </li>
      ))}
    </ul>
  );
}

function Keys({ of, keys }: { of: string; keys: Key[] }): VNode {
  return (
    <ul>
      <li>
        <small>{keys.length > 0 ? of : `${of}: none in sight`}</small>
      </li>
      {keys.map((key) => (
        <li key={key.title} class="round">
          <Swatch colour={key.colour} />
          <span>{key.title}</span>
          <small>{count(key.count)}</small>
        </li>
      ))}
    </ul>
  );
}
