// The props that were tried near the selected block, those that place nothing first.

import type { VNode } from "preact";
import { fate } from "../fates";
import { counted, prefabName } from "../format";
import { Swatch } from "../page/controls";
import { entryKey, NEAR } from "../questions";
import type { Explanation, NearbyEntry, Tried } from "../reports";
import { settings } from "../settings";
import { Entry } from "./entry";
import { Cause, Few, Part, Spot, Where } from "./parts";

const isAmiss = (entry: NearbyEntry): boolean => entry.placed === 0 && telling(entry).some(({ lost }) => lost?.help);

export function Nearby({ entries, biome }: Explanation): VNode {
  const rank = (it: NearbyEntry): number => {
    if (entryKey(it.biome, it.entry) === settings.props.value) return 0;
    return (isAmiss(it) ? 1 : 3) + Number(it.biome !== biome.id);
  };
  const sorted = entries.toSorted((a, b) => rank(a) - rank(b));
  return (
    <Part title="Props nearby" note={`within ${NEAR} blocks`}>
      {entries.length === 0 && <p>No entry has a candidate here.</p>}
      <Few of={sorted} first={6}>
        {(it) => (
          <Entry
            key={entryKey(it.biome, it.entry)}
            {...it}
            isAmiss={isAmiss(it)}
            isOpen={isAmiss(it) && sorted.indexOf(it) < 2}
          >
            {telling(it).map((tried, index) => (
              <Candidate key={index} {...tried} />
            ))}
          </Entry>
        )}
      </Few>
    </Part>
  );
}

/** The candidate that got furthest, and then the nearest with each other fate. */
function telling({ furthest, nearest }: NearbyEntry): Tried[] {
  const [all, kind] = [furthest ? [furthest, ...nearest] : nearest, ({ lost }: Tried) => `${lost?.step} ${lost?.kind}`];
  return all.filter((tried) => all.find((other) => kind(other) === kind(tried)) === tried);
}

function Candidate({ position, place, prop, lost, prefabs, blocks_written, blocks_masked }: Tried): VNode {
  const { title, colour } = fate(lost?.step ?? "placed");
  const what = [...new Set(prefabs)].map(prefabName).join(", ") || prop?.type;
  return (
    <div class="item">
      <p class="row round">
        <Swatch colour={colour} />
        <b>{title}</b>
        <Spot at={place ?? position} />
      </p>
      {lost ? (
        <Cause reason={lost} />
      ) : (
        <>
          <p>
            {what}: {counted(blocks_written, "block")}
            {blocks_masked > 0 && `, and ${blocks_masked} masked`}
          </p>
          {prop && <Where at={prop} />}
        </>
      )}
    </div>
  );
}
