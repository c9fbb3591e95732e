// What the panels have in common.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { HEIGHT, type Position } from "../api";
import { fileName, position, sentence } from "../format";
import { Prose } from "../page/controls";
import type { Question } from "../questions";
import type { Location, Reason } from "../reports";
import { visit } from "../settings";

/** An answer, which is dimmed while the next is on its way. */
export function Answered<T>({ to, children }: { to: Question<T>; children(answer: T): ComponentChildren }): VNode {
  const [answer, isOpen] = [to.answer.value, to.isOpen.value];
  return (
    <div class="answer" aria-busy={isOpen}>
      {answer ? children(answer) : <p class="empty">{isOpen ? "Working…" : to.refusal.value}</p>}
    </div>
  );
}

interface PartProps {
  title: string;
  note?: ComponentChildren;
  isOpen?: boolean;
  children: ComponentChildren;
}

export function Part({ title, note, isOpen = true, children }: PartProps): VNode {
  return (
    <details class="part" open={isOpen}>
      <summary>
        <h3>{title}</h3>
        <small>{note}</small>
      </summary>
      {children}
    </details>
  );
}

/** A file and a line. A click copies them in the form that editors open. */
export function Where({ at, isBrief }: { at: Location; isBrief?: boolean }): VNode {
  const [isCopied, setCopied] = useState(false);
  const whole = `${at.path}:${at.line}:${at.column}`;
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(whole);
    setCopied(true);
    setTimeout(() => setCopied(false), 1200);
  };
  return (
    <button type="button" class="where" title={`${whole}\n${at.pointer}\nClick to copy`} onClick={copy}>
      {isCopied ? "copied" : isBrief ? `line ${at.line}` : `${fileName(at.file)}:${at.line}`}
      {!isBrief && at.label && ` “${at.label}”`}
    </button>
  );
}

export function Spot({ at }: { at: Position }): VNode {
  const [x, y, z] = at.map(Math.floor) as Position;
  // Most candidates lie at y 0 and leave the height to their scanner, so it is the top of the column that matters.
  return (
    <button type="button" class="link" title="Go there" onClick={() => visit(y > 0 && y < HEIGHT ? [x, y, z] : [x, z])}>
      {position(at)}
    </button>
  );
}

export function Cause({ reason }: { reason: Reason }): VNode {
  return (
    <>
      <p>
        <Prose text={sentence(reason.cause)} />
      </p>
      {reason.help && (
        <p class="help">
          <Prose text={sentence(reason.help)} />
        </p>
      )}
      <Where at={reason.node} />
    </>
  );
}

/** The first few, and a button for the rest. */
export function Few<T>({ of, first, children }: { of: T[]; first: number; children(item: T): VNode }): VNode {
  const [isAsked, setShowsAll] = useState(false);
  const showsAll = isAsked || of.length <= first + 1;
  return (
    <>
      {(showsAll ? of : of.slice(0, first)).map(children)}
      {!showsAll && (
        <button type="button" class="link more" onClick={() => setShowsAll(true)}>
          {of.length - first} more
        </button>
      )}
    </>
  );
}
