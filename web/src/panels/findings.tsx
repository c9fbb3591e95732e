// What `check` finds in the packs.

import type { VNode } from "preact";
import { count, counted, sentence } from "../format";
import { Prose } from "../page/controls";
import { findings } from "../questions";
import type { Finding } from "../reports";
import { Answered, Where } from "./parts";

export function FindingsPanel(): VNode {
  return (
    <Answered to={findings}>
      {({ count: total, findings: listed }) =>
        total === 0 ? (
          <div class="empty">
            <h2>No findings</h2>
            <p>The packs are checked again whenever a file is saved.</p>
          </div>
        ) : (
          <>
            <div class="head">
              <h2>{counted(total, "finding")}</h2>
              {listed.length < total && (
                <p>
                  The gravest {count(listed.length)} are here. <code>worldloom check</code> lists them all.
                </p>
              )}
            </div>
            {listed.map((finding, index) => (
              <One key={index} {...finding} />
            ))}
          </>
        )
      }
    </Answered>
  );
}

function One({ severity, code, message, effect, help, location }: Finding): VNode {
  return (
    <article class={`finding ${severity}`}>
      <p class="row">
        <b>{severity}</b>
        <small>{code}</small>
      </p>
      <p>
        <Prose text={[message, effect ?? []].flat().map(sentence).join(" ")} />
      </p>
      {help && (
        <p class="help">
          <Prose text={sentence(help)} />
        </p>
      )}
      {location && <Where at={location} />}
    </article>
  );
}
