// The 3D view. It draws a frame only when something has changed.

import { effect } from "@preact/signals";
import {
  Box3,
  BoxGeometry,
  ConeGeometry,
  DirectionalLight,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { HEIGHT, type Position } from "../api";
import { scene } from "../live";
import { goTo, select, selection, settings } from "../settings";
import { Pieces } from "./pieces";

const TOWARDS_SUN = new Vector3(-0.45, 0.8, 0.4).normalize();
const TOWARDS_CAMERA = new Vector3(0.5, 0.6, 0.75).normalize();

export class SolidView {
  private readonly renderer = new WebGLRenderer({ antialias: true, alpha: true });
  private readonly stage = new Scene();
  private readonly camera = new PerspectiveCamera(40, 1, 1, 4000);
  private readonly controls: OrbitControls;
  private readonly sun = new DirectionalLight(0xfff4e0, 2.1);
  private readonly pieces = new Pieces(() => this.settle());
  private readonly mark = pin();
  private readonly stops: (() => void)[];
  /** Whether the camera still has to find the ground of a new place. */
  private isAloft = true;
  private frame?: number;

  /** Throws if the browser has no WebGL. */
  constructor(element: HTMLElement) {
    const { renderer, camera, sun } = this;
    element.append(renderer.domElement);
    Object.assign(renderer.shadowMap, { enabled: true, autoUpdate: false });
    Object.assign(sun, { castShadow: true });
    Object.assign(sun.shadow, { normalBias: 0.3, bias: -0.0006, intensity: 0.8 }).mapSize.setScalar(2048);
    this.stage.add(this.pieces.group, this.mark, sun, sun.target, new HemisphereLight(0xe4efff, 0xb0a898, 1.6));

    camera.position.copy(TOWARDS_CAMERA).multiplyScalar(1.75 * settings.width.peek());
    this.controls = new OrbitControls(camera, element);
    Object.assign(this.controls, {
      screenSpacePanning: false,
      minDistance: 4,
      maxDistance: 1200,
      keyPanSpeed: 30,
      keyRotateSpeed: 12,
    });
    this.controls.listenToKeyEvents(element);
    this.controls.addEventListener("change", () => this.redraw());

    const resizing = new ResizeObserver(() => this.resize(element.clientWidth, element.clientHeight));
    resizing.observe(element);
    this.stops = [
      () => resizing.disconnect(),
      this.listen(element),
      effect(() => this.followPlace(settings.x.value, settings.z.value)),
      effect(() => this.followScene()),
      effect(() => this.markSelection()),
    ];
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.pieces.drop();
    cancelAnimationFrame(this.frame ?? 0);
    this.controls.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
    this.renderer.domElement.remove();
  }

  private listen(element: HTMLElement): () => void {
    const stop = new AbortController();
    const [options, pressed] = [{ signal: stop.signal }, new Vector2()];
    const remember = (): void => goTo(this.controls.target.x, this.controls.target.z);
    const release = ({ button, offsetX, offsetY, clientX, clientY }: PointerEvent): void => {
      remember();
      if (button !== 0 || pressed.distanceTo(new Vector2(clientX, clientY)) > 4) return;
      this.pick(new Vector2((2 * offsetX) / element.clientWidth - 1, 1 - (2 * offsetY) / element.clientHeight));
    };
    const press = ({ key }: KeyboardEvent): void => {
      if (key === "Enter") this.pick(new Vector2());
      const factor = { "+": 0.8, "=": 0.8, "-": 1.25 }[key];
      if (!factor) return;
      this.camera.position.lerp(this.controls.target, 1 - factor);
      this.controls.update();
    };
    element.addEventListener("pointerdown", ({ clientX, clientY }) => pressed.set(clientX, clientY), options);
    element.addEventListener("pointerup", release, options);
    element.addEventListener("keydown", press, options);
    element.addEventListener("keyup", remember, options);
    return () => stop.abort();
  }

  private followPlace(x: number, z: number): void {
    const { target } = this.controls;
    if (Math.hypot(target.x - x, target.z - z) < 1 && !this.isAloft) return;
    this.isAloft = true;
    this.lookAt(new Vector3(x, target.y || 100, z));
  }

  private followScene(): void {
    const { x, z, width, cut } = settings;
    if (scene.value) this.pieces.show(scene.value, { x: x.value, z: z.value }, width.value, cut.value);
  }

  private markSelection(): void {
    const block = selection.value;
    this.mark.visible = block?.y !== undefined;
    if (block?.y !== undefined) this.mark.position.set(block.x, block.y, block.z).addScalar(0.5);
    this.redraw();
  }

  private lookAt(target: Vector3): void {
    this.camera.position.add(target).sub(this.controls.target);
    this.controls.target.copy(target);
    this.controls.update();
  }

  /** Fits the camera and the sun's shadows to the meshes that have come. */
  private settle(): void {
    if (this.isAloft) {
      const above = this.controls.target
        .clone()
        .setY(HEIGHT + 1)
        .addScalar(0.25);
      const [ground] = new Raycaster(above, new Vector3(0, -1, 0)).intersectObject(this.pieces.group);
      this.isAloft = !ground;
      if (ground) this.lookAt(this.controls.target.clone().setY(ground.point.y));
    }
    const bounds = new Box3().setFromObject(this.pieces.group);
    const radius = bounds.getSize(new Vector3()).length() / 2 + 1;
    this.sun.position.copy(bounds.getCenter(this.sun.target.position)).addScaledVector(TOWARDS_SUN, radius);
    const view = { left: -radius, right: radius, top: radius, bottom: -radius, far: 2 * radius };
    Object.assign(this.sun.shadow.camera, view).updateProjectionMatrix();
    this.renderer.shadowMap.needsUpdate = true;
    this.redraw();
  }

  private pick(onScreen: Vector2): void {
    const ray = new Raycaster();
    ray.setFromCamera(onScreen, this.camera);
    const [hit] = ray.intersectObject(this.pieces.group);
    if (hit?.face) select(hit.point.addScaledVector(hit.face.normal, -0.01).floor().toArray() as Position);
  }

  private resize(width: number, height: number): void {
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.setSize(width, height);
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
    this.redraw();
  }

  private redraw(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      this.renderer.render(this.stage, this.camera);
    });
  }
}

/** A block with an arrow over it. They show through whatever covers them. */
function pin(): Mesh {
  const paint = new MeshBasicMaterial({ color: 0xff3df0, depthTest: false, transparent: true, opacity: 0.9 });
  const arrow = new Mesh(new ConeGeometry(1.4, 4.5).rotateX(Math.PI).translate(0, 3.5, 0), paint);
  return new Mesh(new BoxGeometry(), paint).add(arrow);
}
