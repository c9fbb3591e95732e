// Starts `worldloom view` on a copy of a pack, and drives its page.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export const WORLDLOOM = resolve(process.env.WORLDLOOM ?? "../target/debug/worldloom");

/** A meadow with oaks and flowers, whose nests have the wrong `Runtime`. The tests keep its dunes off the origin. */
const VALLEY = "../tests/conformance/mistakes/runtime-too-early/pack";

export class Viewer {
  readonly folder = mkdtempSync(join(tmpdir(), "worldloom-"));
  pack = this.folder;
  address = "";
  private server?: ChildProcess;

  constructor(readonly page: Page) {}

  copy(pack: string): void {
    cpSync(pack, this.folder, { recursive: true });
  }

  async start(port = "0"): Promise<void> {
    const server = spawn(WORLDLOOM, ["view", this.pack, "--no-open", "--port", port], { stdio: "pipe" });
    this.server = server;
    [this.address] = await once(createInterface(server.stdout), "line");
  }

  async stop(): Promise<void> {
    if (this.server?.kill()) await once(this.server, "exit");
  }

  /** Close up, so that there are few tiles. */
  async open(settings = ""): Promise<void> {
    if (!this.server) await this.start();
    await this.page.goto(`${this.address}#${settings}&zoom=3`);
    await this.settled();
  }

  async settled(): Promise<void> {
    await expect(this.page.getByLabel("Status")).toHaveText(/Up to date|Broken/);
    await expect(this.page.locator(".stale, [aria-busy=true]")).toHaveCount(0);
  }

  /** Saves as editors do, by renaming a new file over the old. */
  edit(file: string, from: string | RegExp, to: string): void {
    const path = join(this.folder, "Server/HytaleGenerator", file);
    const text = readFileSync(path, "utf8");
    expect(text).toMatch(from);
    writeFileSync(`${path}.tmp`, text.replace(from, to));
    renameSync(`${path}.tmp`, path);
  }

  get view(): Locator {
    return this.page.getByRole("application");
  }

  get panel(): Locator {
    return this.page.getByRole("complementary");
  }

  choose(option: string): Promise<void> {
    return this.page.getByRole("radio", { name: option, exact: true }).check();
  }

  setting(name: string): string | null {
    return new URLSearchParams(new URL(this.page.url()).hash.slice(1)).get(name);
  }

  /** The colour of the middle of the view, on average, as the user sees it. */
  async hue(): Promise<string> {
    const png = await this.page.screenshot({ clip: { x: 400, y: 310, width: 100, height: 70 } });
    return this.page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const context = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
        context.imageSmoothingQuality = "high";
        context.drawImage(image, 0, 0, 1, 1);
        const [low = 0, middle = 0, high = 0] = context.getImageData(0, 0, 1, 1).data.slice(0, 3).sort();
        const strongest = context.getImageData(0, 0, 1, 1).data.indexOf(high);
        return high - middle > 10 && high - low > 30 ? (["red", "green", "blue"][strongest] ?? "") : "dull";
      },
      [...png],
    );
  }
}

/** A test also fails if the page throws, breaks its content policy, or asks anything of another server. */
export const test = base.extend<{ viewer: Viewer }>({
  viewer: async ({ page }, use) => {
    const [viewer, faults] = [new Viewer(page), [] as string[]];
    page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
    page.on("dialog", (dialog) => faults.push(`a script ran: ${dialog.message()}`));
    page.on("console", (message) => {
      if (message.type() === "error" && !message.text().startsWith("Failed to load")) faults.push(message.text());
    });
    page.on("request", (request) => request.url().startsWith(viewer.address) || faults.push(request.url()));
    viewer.copy(VALLEY);
    viewer.edit("WorldStructures/Valley.json", '"Min": 0.3', '"Min": 0.85');
    await use(viewer);
    await viewer.stop();
    rmSync(viewer.folder, { recursive: true });
    expect(faults).toEqual([]);
  },
});
