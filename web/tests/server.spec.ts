// Every request here goes to the viewer that the test has started.

import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { expect } from "@playwright/test";
import { test, type Viewer } from "./viewer";

/** Unlike `fetch`, this sends the path and the headers as they are. */
async function status(viewer: Viewer, path: string, headers: Record<string, string> = {}): Promise<number | undefined> {
  const { hostname, port } = new URL(viewer.address);
  const [response] = (await once(get({ hostname, port, path, headers }), "response")) as [IncomingMessage];
  return response.resume().statusCode;
}

test("it answers only its own page", async ({ viewer }) => {
  await viewer.start();
  const { origin, hostname, port } = new URL(viewer.address);
  expect(hostname).toBe("127.0.0.1");
  expect(await status(viewer, "/api/state", { origin })).toBe(200);
  expect(await status(viewer, "/api/state", { host: `localhost:${port}` })).toBe(200);
  const foreign: Record<string, string>[] = [
    { host: `elsewhere.example:${port}` },
    { host: `localhost.elsewhere.example:${port}` },
    { origin: "http://elsewhere.example" },
    { origin: "null" },
    { "sec-fetch-site": "cross-site" },
  ];
  for (const headers of foreign) expect(await status(viewer, "/api/state", headers)).toBe(403);
});

test("it serves no file, and bounds each request", async ({ viewer }) => {
  await viewer.start();
  const { latest } = await (await fetch(`${viewer.address}api/state`)).json();
  const [api, tile] = [`/api/${latest.id}`, "x=0&z=0&side=8&step=1"];
  const expected = {
    "/licences.txt": 200,
    "/manifest.json": 404,
    "/../manifest.json": 404,
    [`${api}/top?${tile}`]: 200,
    [`/api/1/top?${tile}`]: 410,
    [`${api}/top?x=0&z=0&side=5000&step=1`]: 400,
    [`${api}/top?x=0&z=0&side=8&step=0`]: 400,
    [`${api}/top?x=0&z=0&side=8&step=4294967295`]: 400,
    [`${api}/top?x=2147483647&z=0&side=8&step=1`]: 400,
    [`${api}/density?${tile}&node=Meadow.json%23/Terrain/Density`]: 200,
    [`${api}/density?${tile}&node=${viewer.folder}/Server/HytaleGenerator/Biomes/Meadow.json%23/Terrain/Density`]: 400,
    [`${api}/graph?graph=0&x=0&z=0&side=64`]: 400,
    [`${api}/stats?x=0&z=0&radius=100000`]: 400,
    [`${api}/explain?x=0&y=320&z=0&near=1`]: 400,
    [`${api}/explain?x=-2147483648&z=0&near=1`]: 400,
    [`${api}/find?kind=biome&name=Dunes&x=2147483647&z=0`]: 400,
    [`/api/state?world=${"a".repeat(5000)}`]: 400,
  };
  for (const [path, code] of Object.entries(expected)) expect(await status(viewer, path), path).toBe(code);
});
