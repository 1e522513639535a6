// Draws what picture.py describes, and reports keys and the view. Nothing here moves a vehicle.
import { CSS2DObject, THREE } from "nicegui-scene";

const TICK_MS = 50;
const PARTICLE_TICKS = 12;
const MOST_POINTS = 4096;
const GRID = 8;
const ARROW_DEGREES = 3;
const HELD = {
  KeyW: "W", KeyA: "A", KeyS: "S", KeyD: "D", KeyQ: "SPRINT",
  Space: "SPACE", ShiftLeft: "SHIFT", ShiftRight: "SHIFT",
};
const BUTTONS = { KeyF: "SWAP", KeyR: "RESTART", KeyZ: "LEFT_CLICK", KeyX: "RIGHT_CLICK" };
for (let slot = 1; slot <= 9; slot++) BUTTONS[`Digit${slot}`] = `HOTBAR_${slot}`;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const { clamp, degToRad, radToDeg } = THREE.MathUtils;
const CUBE = new THREE.BoxGeometry().translate(0.5, 0.5, 0.5);
const EDGES = new THREE.EdgesGeometry(CUBE);
const BALL = new THREE.SphereGeometry(1, 8, 6);
const OPAQUE = new THREE.MeshLambertMaterial();
const PAINT = new THREE.MeshLambertMaterial({ depthWrite: false }); // Depths would flicker on so wide a plane.
const CLEAR = new THREE.MeshLambertMaterial({ transparent: true, opacity: 0.55 });

const vector = (numbers) => new THREE.Vector3(...numbers);
const quaternion = ([w, x, y, z]) => new THREE.Quaternion(x, y, z, w);
const onTop = (color) => ({ color, depthTest: false, transparent: true });

function meshOf(boxes, material) {
  const mesh = new THREE.InstancedMesh(CUBE, material, boxes.length);
  boxes.forEach(({ corner, rotation, size, colour }, index) => {
    mesh.setMatrixAt(index, new THREE.Matrix4().compose(vector(corner), quaternion(rotation), vector(size)));
    mesh.setColorAt(index, new THREE.Color(colour));
  });
  return mesh;
}

function addBoxes(parent, boxes) {
  for (const material of [OPAQUE, CLEAR]) {
    const chosen = boxes.filter((box) => Boolean(box.clear) === (material === CLEAR));
    if (chosen.length) parent.add(meshOf(chosen, material));
  }
}

function tag(text, kind) {
  const element = document.createElement("div");
  element.className = `tag ${kind}`;
  element.textContent = text;
  const label = new CSS2DObject(element);
  label.center.set(0.5, 1.4);
  return label;
}

function marker(at, color, radius, label) {
  const ball = new THREE.Mesh(BALL, new THREE.MeshBasicMaterial(onTop(color)));
  ball.scale.setScalar(radius);
  ball.position.set(...at);
  return ball.add(label);
}

function outline([low, high], color) {
  const lines = new THREE.LineSegments(EDGES, new THREE.LineBasicMaterial(onTop(color)));
  lines.position.set(...low);
  lines.scale.copy(vector(high).sub(vector(low)));
  return lines;
}

/** Dots of one colour, which stay the same size on the screen. */
class Dots extends THREE.Points {
  constructor(color, size) {
    super(new THREE.BufferGeometry(), new THREE.PointsMaterial({ color, size, sizeAttenuation: false }));
    this.geometry.setAttribute("position", new THREE.BufferAttribute(new Float32Array(3 * MOST_POINTS), 3));
    this.frustumCulled = false;
    this.place([]);
  }

  place(points) {
    const shown = points.slice(-MOST_POINTS);
    this.geometry.attributes.position.set(shown.flat()).needsUpdate = true;
    this.geometry.setDrawRange(0, shown.length);
  }
}

/** The rider's keys, and their view in Minecraft's degrees. */
class Controls {
  held = new Set();
  yaw = 0;
  pitch = 0;
  zoom = 1;

  constructor(signal) {
    const on = (type, listener) => window.addEventListener(type, listener, { capture: true, signal });
    const onTrack = (event) => event.target instanceof HTMLCanvasElement;
    on("keydown", (event) => this.keyDown(event));
    on("keyup", (event) => this.held.delete(HELD[event.code]) && this.send());
    on("blur", (event) => event.target === window && this.release());
    on("contextmenu", (event) => onTrack(event) && event.preventDefault());
    on("wheel", (event) => {
      if (onTrack(event)) this.zoom = clamp(this.zoom * 1.1 ** Math.sign(event.deltaY), 0.3, 8);
    });
    on("pointermove", (event) => {
      if (document.pointerLockElement) this.turn(event.movementX / 6, event.movementY / 6);
    });
    on("pointerdown", (event) => {
      if (!onTrack(event)) return;
      event.stopPropagation(); // The scene's own camera controls would take the pointer.
      if (document.pointerLockElement) this.send(event.button === 2 ? "RIGHT_CLICK" : "LEFT_CLICK");
      else event.target.requestPointerLock();
    });
  }

  keyDown(event) {
    const { code } = event;
    const ours = code in HELD || code in BUTTONS || code in ARROWS;
    if (!ours || event.ctrlKey || event.metaKey || event.altKey || document.querySelector(".q-menu")) return;
    event.preventDefault();
    event.stopPropagation();
    document.activeElement?.blur();
    if (code in ARROWS) return this.turn(...ARROWS[code].map((way) => way * ARROW_DEGREES));
    if (event.repeat) return;
    if (code in HELD) this.held.add(HELD[code]);
    this.send(BUTTONS[code]);
  }

  turn(yaw, pitch) {
    this.yaw = (this.yaw + yaw) % 360;
    this.pitch = clamp(this.pitch + pitch, -89, 89);
    this.turned = true;
  }

  release() {
    this.held.clear();
    this.send();
  }

  send(button) {
    this.turned = false;
    emitEvent("controls", { held: [...this.held], yaw: this.yaw, pitch: this.pitch, button });
  }
}

let listening;

export default class Stage {
  root = new THREE.Group();
  carriers = [];
  hitboxes = [];
  particles = [];
  creatures = new THREE.Group();
  shots = new Dots(0xff3010, 7);
  smoke = new Dots(0xffd060, 4);
  sight = new Dots(0x000000, 5);
  grid = new THREE.GridHelper(64 * GRID, 64, 0x000000, 0x000000);

  create_mesh({ paint, boxes, signs, groundY, creature }) {
    listening?.abort(); // The scene is made again if the browser takes its WebGL away.
    listening = new AbortController();
    this.controls = new Controls(listening.signal);
    this.groundY = groundY;
    this.creatureSize = creature;
    Object.assign(this.grid.material, { transparent: true, opacity: 0.1 });
    addBoxes(this.root, boxes);
    this.root.add(Object.assign(meshOf(paint, PAINT), { renderOrder: -1 }));
    this.signs = signs.map(({ text, at }) => tag(text, "sign").translateOnAxis(vector(at), 1));
    this.root.add(this.grid, this.creatures, this.shots, this.smoke, this.sight, ...this.signs);
    this.root.addEventListener("added", () => this.furnish(this.root.parent));
    return this.root;
  }

  /** NiceGUI's scene is lit and filmed with Z up, and Minecraft has Y up. */
  furnish(scene) {
    scene.remove(...scene.children.filter((child) => child.isLight));
    const sun = new THREE.DirectionalLight(0xffffff, 1.7);
    sun.position.set(0.5, 1, -0.3);
    scene.add(sun, new THREE.AmbientLight(0xffffff, 1.7));
    scene.fog = new THREE.Fog(0xbfdcf5, 200, 1400);
    scene.onBeforeRender = (_renderer, _scene, camera) => this.film(camera);
  }

  show(body) {
    for (const old of [...this.carriers.slice(0, 1), ...this.hitboxes]) {
      old.traverse((part) => {
        part.element?.remove();
        if (part.isInstancedMesh) part.dispose();
      });
      old.removeFromParent();
    }
    this.body = body;
    this.frame = this.last = undefined;
    this.carriers = [];
    this.hitboxes = [];
    if (!body) return;
    this.carriers = Array.from({ length: 1 + body.joints }, () => new THREE.Group());
    const [hull] = this.carriers;
    const carrierOf = ({ joint }) => this.carriers[joint === null ? 0 : joint + 1];
    for (const carrier of this.carriers) {
      addBoxes(carrier, body.boxes.filter((box) => carrierOf(box) === carrier));
      (carrier === hull ? this.root : hull).add(carrier);
    }
    this.layers = { bones: [], seats: [], hitboxes: [outline(body.solid, 0xff2020)] };
    this.layers.hitboxes.push(...body.parts.map((part) => outline(part, 0xff9000)));
    hull.add(...this.layers.hitboxes);
    this.seats = new Map();
    for (const bone of body.bones) {
      const mark = bone.seat
        ? marker(bone.at, 0x0b6bcb, 0.09, tag(bone.name, "seat"))
        : marker(bone.at, 0xff00c8, 0.05, tag(bone.name, "bone"));
      carrierOf(bone).add(mark);
      this.layers[bone.seat ? "seats" : "bones"].push(mark);
      if (bone.seat) this.seats.set(bone.name, mark);
    }
    this.hitboxes = body.hitboxes.map(({ width, height }) =>
      new THREE.Group().add(outline([[-width / 2, 0, -width / 2], [width / 2, height, width / 2]], 0xffffff)),
    );
    this.layers.hitboxes.push(...this.hitboxes);
    this.root.add(...this.hitboxes);
  }

  move(frame, shown, number) {
    this.unseen = number;
    const restarted = frame.starts !== this.starts;
    if (restarted) Object.assign(this.controls, { yaw: 0, pitch: 0, turned: true });
    if (this.controls.turned) this.controls.send();
    this.last = (!restarted && this.frame) || frame;
    Object.assign(this, { frame, starts: frame.starts, arrived: performance.now() });
    for (const [layer, marks] of Object.entries(this.layers ?? {})) {
      for (const mark of marks) mark.visible = shown[layer];
    }
    this.shots.place(frame.projectiles);
    this.particles = [frame.particles, ...this.particles].slice(0, PARTICLE_TICKS);
    const drift = ([x, y, z, ...speed], age) => vector([x, y, z]).addScaledVector(vector(speed), age).toArray();
    this.smoke.place(this.particles.flatMap((batch, age) => batch.map((particle) => drift(particle, age))));
    this.placeCreatures(frame.creatures);
  }

  placeCreatures(positions) {
    if (String(positions) === this.placed) return;
    this.placed = String(positions);
    this.creatures.children.forEach((mesh) => mesh.dispose());
    const [width, height] = this.creatureSize;
    const box = { size: [width, height, width], rotation: [1, 0, 0, 0], colour: 0xe03a20 };
    const cornerOf = ([x, y, z]) => [x - width / 2, y, z - width / 2];
    addBoxes(this.creatures.clear(), positions.map((at) => ({ ...box, corner: cornerOf(at) })));
  }

  /** As a client does, it draws the way from the last tick's poses to the newest. */
  film(camera) {
    if (this.unseen) emitEvent("seen", this.unseen);
    this.unseen = 0;
    if (this.frame?.poses.length && this.frame.poses.length === this.carriers.length) {
      const share = Math.min(1, (performance.now() - this.arrived) / TICK_MS);
      this.carriers.forEach((carrier, index) => {
        const [from, to] = [this.last.poses[index], this.frame.poses[index]];
        carrier.position.lerpVectors(vector(from), vector(to), share);
        carrier.quaternion.slerpQuaternions(quaternion(from.slice(3)), quaternion(to.slice(3)), share);
      });
      const [hull] = this.carriers;
      this.hitboxes.forEach((box, index) => box.position.copy(hull.localToWorld(vector(this.body.hitboxes[index].at))));
      this.follow(hull);
    }
    camera.position.copy(this.eye ?? vector([0, this.groundY + 8, -14]));
    camera.quaternion.copy(this.gaze ?? quaternion([0, 0, 1, 0]));
    camera.updateMatrixWorld();
    const snapped = (along) => Math.round(along / GRID) * GRID;
    this.grid.position.set(snapped(camera.position.x), this.groundY + 0.02, snapped(camera.position.z));
    for (const sign of this.signs) sign.visible = sign.position.distanceTo(camera.position) < 150;
    this.root.updateMatrixWorld();
  }

  /** Where the view neither steers nor aims, it turns with the vehicle. */
  follow(hull) {
    const { yaw, pitch, zoom } = this.controls;
    const nose = vector([0, 0, 1]).applyQuaternion(hull.quaternion);
    const heading = yaw + (this.frame.aims ? 0 : radToDeg(Math.atan2(-nose.x, nose.z)));
    const towards = (down) =>
      new THREE.Quaternion().setFromEuler(new THREE.Euler(-degToRad(down), Math.PI - degToRad(heading), 0, "YXZ"));
    const [low, high] = this.body.solid.map(vector);
    const distance = zoom * (4 + 1.1 * Math.max(low.distanceTo(high), this.body.length)); // A tail is not solid.
    this.gaze = towards(Math.min(pitch + 15, 89));
    this.eye = vector([0, 0, distance]).applyQuaternion(this.gaze).add(hull.position);
    this.eye.y = Math.max(this.eye.y + high.y, this.groundY + 1);
    const seat = this.frame.aims && this.seats.get(this.frame.seat);
    const ahead = vector([0, 0, -100]).applyQuaternion(towards(pitch));
    this.sight.place(seat ? [seat.getWorldPosition(new THREE.Vector3()).add(ahead).add(vector([0, 1, 0])).toArray()] : []);
  }
}
