import { effect } from "@preact/signals";
import { render } from "preact";
import { followServer, scene } from "./live";
import { Header } from "./page/header";
import { Help, listenToKeys } from "./page/keys";
import { Stage } from "./page/stage";
import { Side } from "./panels/side";
import { keepInAddress } from "./settings";

keepInAddress();
followServer();
listenToKeys();
effect(() => {
  document.title = scene.value ? `${scene.value.world} · worldloom` : "worldloom";
});

render(
  <>
    <Header />
    <main>
      <Stage />
      <Side />
    </main>
    <Help />
  </>,
  document.body,
);
