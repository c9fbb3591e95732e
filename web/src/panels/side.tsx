// The panel beside the picture.

import type { VNode } from "preact";
import { Switch } from "../page/controls";
import { settings } from "../settings";
import { ExplainPanel } from "./explain";
import { FindingsPanel } from "./findings";
import { StatsPanel } from "./stats";

const PANELS = { explain: ExplainPanel, stats: StatsPanel, findings: FindingsPanel };

export function Side(): VNode | null {
  const shown = settings.panel.value;
  if (shown === "none") return null;
  const Panel = PANELS[shown];
  return (
    <aside>
      <Switch
        label="Panel"
        setting={settings.panel}
        options={[
          ["explain", "Explain"],
          ["stats", "Stats"],
          ["findings", "Findings"],
        ]}
      />
      <div class="panel" key={shown}>
        <Panel />
      </div>
    </aside>
  );
}
