// The picture, and what floats over it.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FARTHEST_GRAPH } from "../flat/marks";
import { map, section } from "../flat/plane";
import { readout } from "../flat/sight";
import { FlatView } from "../flat/view";
import { counted, sentence } from "../format";
import { scene, showsBefore, state, trouble } from "../live";
import { refusal } from "../queue";
import { settings } from "../settings";
import { SolidView } from "../solid/view";
import { Prose } from "./controls";
import { Legends } from "./legends";
import { Tools } from "./tools";

const VIEWS = {
  map: { label: "Map", open: (element: HTMLElement) => new FlatView(element, map) },
  section: { label: "Section", open: (element: HTMLElement) => new FlatView(element, section) },
  "3d": { label: "3D view", open: (element: HTMLElement) => new SolidView(element) },
};

export function Stage(): VNode {
  const view = settings.view.value;
  return (
    <div class={`stage shows-${view}`}>
      <View key={view} {...VIEWS[view]} />
      <div class="over">
        <div class="left">
          <Tools />
          <Legends />
        </div>
        <div class="notices">
          <Errors />
          <Remarks />
        </div>
      </div>
      <Readout />
    </div>
  );
}

function View({ label, open }: (typeof VIEWS)[keyof typeof VIEWS]): VNode {
  const [element, [failure, setFailure]] = [useRef<HTMLDivElement>(null), useState<string>()];
  useLayoutEffect(() => {
    if (!element.current) return undefined;
    try {
      const view = open(element.current);
      if (document.activeElement === document.body) element.current.focus({ focusVisible: false });
      return () => view.dispose();
    } catch (error) {
      setFailure(`This browser cannot show the ${label}. ${error instanceof Error ? error.message : ""}`);
      return undefined;
    }
  }, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move it
    <div ref={element} class="view" role="application" aria-label={label} tabIndex={0}>
      {failure && <p class="failure">{failure}</p>}
    </div>
  );
}

function Errors(): VNode | null {
  const errors = state.value?.errors ?? [];
  if (errors.length === 0) return null;
  return (
    <section class="errors card" role="alert">
      <h2>
        {counted(errors.length, "error")}
        <small>{scene.value ? "This is the last good picture." : "The picture comes once the files are mended."}</small>
      </h2>
      <pre>{errors.join("\n\n")}</pre>
    </section>
  );
}

function Remarks(): VNode {
  const { view, zoom, layer, props, graph } = settings;
  const isFar = view.value === "map" && zoom.value < 0;
  const isEstimate = isFar && (layer.value === "blocks" || layer.value === "heights");
  const problem = trouble.value ?? refusal.value?.message;
  return (
    <>
      {problem && (
        <p class="remark bad" role="alert">
          <Prose text={sentence(problem)} />
        </p>
      )}
      {showsBefore.value && <p class="remark marked">Before the last edit</p>}
      {isEstimate && <p class="remark">Far view: an estimate, without blending or props. Zoom in for the blocks.</p>}
      {isFar && graph.value && zoom.value < FARTHEST_GRAPH && <p class="remark">Zoom in to see the graph.</p>}
      {isFar && props.value && <p class="remark">Zoom in to see the candidates.</p>}
    </>
  );
}

function Readout(): VNode {
  const hint = settings.view.value === "3d" ? "Drag to turn, right-drag to move, click to explain" : "";
  return <p class="readout">{readout.value || hint}</p>;
}
