// Counts for the square around the middle of the view.

import type { VNode } from "preact";
import { HEIGHT } from "../api";
import { fate } from "../fates";
import { count, counted, cssColour, percent, prefabName } from "../format";
import { biomeColour } from "../live";
import { Swatch, Switch } from "../page/controls";
import { entryKey, stats } from "../questions";
import type { BlockCount, Funnel, Stats } from "../reports";
import { settings } from "../settings";
import { Entry } from "./entry";
import { Answered, Cause, Few, Part, Spot } from "./parts";

export function StatsPanel(): VNode {
  const sides = ([128, 256, 512] as const).map((side): [typeof side, string] => [side, `${side} × ${side}`]);
  return (
    <>
      <div class="head field">
        <span>Area</span>
        <Switch label="Area" setting={settings.count} options={sides} />
      </div>
      <Answered to={stats}>
        {(it) => (
          <>
            <Biomes {...it} />
            <Terrain {...it} />
            <Funnels {...it} />
            <Blocks title="Blocks" blocks={it.blocks} />
            <Blocks title="Fluids" blocks={it.fluids} />
            <Prefabs {...it} />
          </>
        )}
      </Answered>
    </>
  );
}

function Biomes({ biomes }: Stats): VNode {
  return (
    <Part title="Biomes">
      <div class="shares">
        {biomes.map(({ id, share }) => (
          <i key={id} style={{ flexGrow: 1000 * share, background: cssColour(biomeColour(id)) }} />
        ))}
      </div>
      {biomes.map(({ id, share }) => (
        <p class="row" key={id}>
          <Swatch colour={cssColour(biomeColour(id))} />
          <span>{id}</span>
          <span class="value">{percent(share)}</span>
        </p>
      ))}
    </Part>
  );
}

function Terrain({ heights, caves }: Stats): VNode {
  return (
    <Part title="Terrain" note={heights ? `ground from y ${heights.min} to ${heights.max}` : "no ground"}>
      {heights && (
        <div class="heights">
          <Bars counts={heights.by_height} from={0} width={heights.by_height.length} />
          <div class="ends">
            <span>y {heights.min}</span>
            <span>median {heights.median}</span>
            <span>y {heights.max}</span>
          </div>
        </div>
      )}
      <p>
        Caves and overhangs are {percent(caves.share)} of what is below the ground: {counted(caves.blocks, "block")}.
      </p>
    </Part>
  );
}

function Bars({ counts, from, width }: { counts: number[]; from: number; width: number }): VNode {
  const most = Math.max(...counts);
  const steps = counts.map((total) => `V${total > 0 ? 0.94 * (1 - total / most) : 1}h1`).join("");
  return (
    <svg class="bars" viewBox={`0 0 ${width} 1`} preserveAspectRatio="none" aria-hidden="true">
      <path d={`M${from} 1${steps}V1z`} />
    </svg>
  );
}

function Funnels({ biomes, entries }: Stats): VNode {
  return (
    <Part title="Props">
      {entries.length === 0 && <p>No biome has any.</p>}
      {biomes.map(({ id }) => {
        const own = entries.filter(({ biome }) => biome === id).sort((a, b) => Number(isAmiss(b)) - Number(isAmiss(a)));
        return (
          <div key={id} hidden={own.length === 0}>
            <h4>{id}</h4>
            <Few of={own} first={6}>
              {(it) => <Steps key={entryKey(id, it)} funnel={it} isOpen={isAmiss(it) && it === own[0]} />}
            </Few>
          </div>
        );
      })}
    </Part>
  );
}

const isAmiss = ({ placed, losses }: Funnel): boolean => placed === 0 && losses.some(({ help }) => help);

function Steps({ funnel, isOpen }: { funnel: Funnel; isOpen: boolean }): VNode {
  const { candidates, in_biome, assigned, scanned, placed } = funnel;
  const steps = {
    Candidates: candidates,
    "In the biome": in_biome,
    Assigned: assigned,
    Scanned: scanned,
    Placed: placed,
  };
  const losses = funnel.losses.filter(({ step }) => step !== "biome").reverse();
  return (
    <Entry {...funnel} entry={funnel} candidates={in_biome} isAmiss={isAmiss(funnel)} isOpen={isOpen}>
      <div class="funnel">
        {Object.entries(steps).map(([title, total]) => (
          <p class="row" key={title} style={{ "--share": `${(100 * total) / (candidates || 1)}%` }}>
            {title} <span class="value">{count(total)}</span>
          </p>
        ))}
        <small>
          {counted(funnel.blocks_written, "block")} written, {count(funnel.blocks_masked)} masked
        </small>
      </div>
      <Few of={losses} first={2}>
        {(leak) => (
          <div class="item" key={losses.indexOf(leak)}>
            <p class="row round">
              <Swatch colour={fate(leak.step).colour} />
              <b>{count(leak.count)} lost</b>
              <Spot at={leak.example} />
            </p>
            <Cause reason={leak} />
          </div>
        )}
      </Few>
    </Entry>
  );
}

function Blocks({ title, blocks }: { title: string; blocks: BlockCount[] }): VNode | null {
  if (blocks.length === 0) return null;
  return (
    <Part title={title} note={`by height, y 0 to ${HEIGHT - 1}`}>
      <Few of={blocks} first={8}>
        {({ name, count: total, min_y, max_y, by_height }) => (
          <p class="row blocks" key={name} title={`${name}: y ${min_y} to ${max_y}`}>
            <span>{name}</span>
            <span class="value">{count(total)}</span>
            <Bars counts={by_height} from={min_y} width={HEIGHT} />
          </p>
        )}
      </Few>
    </Part>
  );
}

function Prefabs({ prefabs }: Stats): VNode | null {
  if (prefabs.length === 0) return null;
  return (
    <Part title="Prefabs">
      <Few of={prefabs} first={8}>
        {({ name, count: total }) => (
          <p class="row" key={name} title={name}>
            <span>{prefabName(name)}</span>
            <span class="value">{count(total)}</span>
          </p>
        )}
      </Few>
    </Part>
  );
}
