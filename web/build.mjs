// Writes the page into the command's crate, where it is committed so that building worldloom needs no Node.js.
// With --check it writes nothing, and fails if what is there is out of date.

import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

const folder = "../crates/worldloom-cli/src/view/page";

const { outputFiles, metafile } = await build({
  entryPoints: ["src/main.tsx", "src/style/index.css"].map((source) => ({ in: source, out: "viewer" })),
  outdir: folder,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2023",
  lineLimit: 500,
  legalComments: "none",
  banner: { js: "/* Built from web/src. For the libraries in it, see licences.txt. */" },
  loader: { ".png": "dataurl" },
  metafile: true,
  write: false,
});

/** @param {string} name */
function notice(name) {
  const { version } = JSON.parse(readFileSync(`node_modules/${name}/package.json`, "utf8"));
  return `== ${name} ${version} ==\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8").replaceAll("\r", "").trim()}\n`;
}

const libraries = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/(?<=^node_modules\/)(?:@[^/]+\/)?[^/]+/) ?? [],
);
const notices = [...new Set(libraries)].sort().map(notice);

const files = {
  ...Object.fromEntries(outputFiles.map((file) => [basename(file.path), file.text])),
  "index.html": readFileSync("src/index.html", "utf8"),
  "icon.svg": readFileSync("src/icon.svg", "utf8"),
  "licences.txt": ["The page of `worldloom view` contains these libraries.\n", ...notices].join("\n"),
};

for (const [name, text] of Object.entries(files)) {
  if (!process.argv.includes("--check")) {
    writeFileSync(join(folder, name), text);
  } else if (readFileSync(join(folder, name), "utf8") !== text) {
    console.error(`error: ${name} is out of date; run \`npm run build\` in web/, and commit the result`);
    process.exitCode = 1;
  }
}
