// What the colours in sight mean.

import type { VNode } from "preact";
import { fate, progress } from "../fates";
import { fates, type Legend, legend } from "../flat/sight";
import { count, cssColour, measure, percent } from "../format";
import { scene } from "../live";
import { Swatch } from "./controls";

export function Legends(): VNode | null {
  const [layer, tally] = [legend.value, fates.value];
  if (!layer && !tally) return null;
  return (
    <section class="legend card" aria-label="Legend">
      {layer?.kind === "scale" && <Ramp {...layer} />}
      {layer?.kind === "biomes" && <Biomes shares={layer.shares} />}
      {tally && <Fates tally={tally} />}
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

function Fates({ tally }: { tally: Map<string, number> }): VNode {
  return (
    <ul>
      {tally.size === 0 && <li>No candidate is in sight.</li>}
      {[...tally]
        .sort(([a], [b]) => progress(b) - progress(a))
        .map(([step, total]) => (
          <li key={step} class="round">
            <Swatch colour={fate(step).colour} />
            <span>{fate(step).title}</span>
            <small>{count(total)}</small>
          </li>
        ))}
    </ul>
  );
}
