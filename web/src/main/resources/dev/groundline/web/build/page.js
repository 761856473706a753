// Starts the player, and shows what is the page's own: the loading bar, failures and the full-screen button.

const [cover, bar, failureText, again, fullButton, line] =
  ["cover", "bar", "failure", "again", "full", "line"].map(id => document.getElementById(id));
const canvas = document.querySelector("canvas");
const events = new EventTarget();
const frames = Math.max(0, parseInt(new URLSearchParams(location.search).get("frames"), 10) || 0);
const TOO_OLD = "This browser is too old for the game, which needs WebAssembly with garbage collection. " +
  "Update it, or use Chrome 119, Firefox 120, Safari 18.2 or later.";

/** The module's exports, once the game is open. */
let player = null;

/** Hears of each file that can be read. Until the module is there they are listed, and after the first frame ignored. */
const early = [];
let arrived = file => early.push(file);

/** The parts that the loading bar stands for. */
let awaited = [];
const partsOf = scene => bundlesOf(scene, "bundles").map(bundle => bundle.part);

function showProgress() {
  const sum = size => awaited.reduce((total, part) => total + (size(part) || 0), 0);
  bar.value = sum(part => part.received) / (sum(part => part.bytes) || 1);
}

/** Shows a failure until the viewer presses "Try again". */
function showFailure(failure) {
  console.error(failure);
  failureText.textContent = failure instanceof Failure
    ? failure.message
    : `The game has stopped. Try again, and if it stops again, send this to whoever made it:\n${failure.message}`;
  bar.hidden = true;
  cover.hidden = failureText.hidden = again.hidden = false;
  again.focus({ preventScroll: true });
}

function hideFailure() {
  failureText.hidden = again.hidden = true;
  bar.hidden = false;
  canvas.focus({ preventScroll: true });
}

function stop(failure) {
  showFailure(failure);
  again.onclick = () => location.reload();
}

function requireSupport() {
  if (location.protocol === "file:" && !manifest.player.url.startsWith("data:")) {
    throw new Failure("A browser does not let a page on a disk read the files beside it. " +
      "Upload this folder to a web host. For a page that opens from a disk, export the game with\n--web --one-file");
  }
  const withOneStruct = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 95, 1, 120, 0]);
  if (!window.WebAssembly || !WebAssembly.validate(withOneStruct) || !window.DecompressionStream) {
    throw new Failure(TOO_OLD);
  }
}

function openGraphics() {
  const gl = canvas.getContext("webgl", { depth: false, antialias: false, preserveDrawingBuffer: frames > 0 });
  if (!gl) {
    throw new Failure("The game needs WebGL, which is turned off here. " +
      "Turn on graphics acceleration in the browser's settings, or use another browser.");
  }
  // To foil fingerprinting, some browsers give noise in place of a canvas's pixels.
  const probe = new OffscreenCanvas(4, 1).getContext("2d", { willReadFrequently: true });
  if (probe.getImageData(0, 0, 4, 1).data.some(sample => sample > 8)) {
    throw new Failure("This browser's privacy settings keep the game from reading its own pictures. " +
      "Allow this site to use canvas data, then try again.");
  }
  return gl;
}

async function compilePlayer(nearlyThere) {
  const pieces = [];
  await download(manifest.player, piece => {
    pieces.push(piece);
    if (manifest.player.received > 0.75 * manifest.player.bytes) {
      nearlyThere();
    }
  });
  nearlyThere();
  const module = await new Blob(pieces).arrayBuffer();
  if (module.byteLength < 4 || new DataView(module).getUint32(0) !== 0x0061736d) {
    throw fileFailure(manifest.player, "damaged");
  }
  const installImports = imports => {
    const gl = canvas.getContext("webgl");
    imports.gl = new Proxy({}, { get: (unused, method) => gl[method].bind(gl) });
  };
  try {
    return (await TeaVM.wasmGC.load(module, { installImports })).exports;
  } catch (cause) {
    throw cause instanceof WebAssembly.CompileError ? new Failure(TOO_OLD, { cause }) : cause;
  }
}

/** The scenes that are being loaded. A saved game may wait for several. */
const loading = new Set();

/** The game waits behind a failure, so that a dropped connection costs the viewer no progress. */
async function loadUntilDone(scene) {
  loading.add(scene);
  awaited = [...new Set([...loading].flatMap(partsOf))];
  showProgress();
  for (;;) {
    try {
      await loadScene(scene);
      loading.delete(scene);
      cover.hidden = failureText.hidden;
      return;
    } catch (failure) {
      showFailure(failure);
      await new Promise(resolve => again.addEventListener("click", resolve, { once: true }));
    }
  }
}

async function step(ticks) {
  for (let left = ticks; (left -= player.step(left)) > 0; ) {
    await new Promise(resolve => setTimeout(resolve, 10));
  }
}

/** The player draws again when a lost context is restored, which a browser may decline to do. */
function watchGraphics() {
  let giveUp;
  let told = false;
  canvas.addEventListener("webglcontextlost", () => giveUp = setTimeout(() => {
    told = true;
    stop(new Failure("The browser has taken the game's graphics away. Close other tabs, then try again."));
  }, 5000));
  canvas.addEventListener("webglcontextrestored", () => {
    clearTimeout(giveUp);
    if (told) {
      told = false;
      // Any load that has failed meanwhile goes on too.
      again.onclick = null;
      again.click();
      cover.hidden = true;
    }
  });
}

function offerFullScreen() {
  const toggle = () => {
    (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen())
      .catch(console.error);
    canvas.focus();
  };
  let fading;
  const reveal = () => {
    fullButton.classList.add("shown");
    clearTimeout(fading);
    fading = setTimeout(() => fullButton.classList.remove("shown"), 2000);
  };
  fullButton.hidden = false;
  fullButton.onclick = toggle;
  canvas.addEventListener("pointermove", event => event.pointerType === "mouse" && reveal());
  canvas.addEventListener("click", reveal);
  addEventListener("keydown", event => {
    if (event.code === "KeyF" && !(event.repeat || event.ctrlKey || event.metaKey || event.altKey)) {
      toggle();
    }
  });
}

/** What the Java interface `Page` describes. */
function hostFor(gl) {
  const held = (file, kind) => bundleOf.has(file) && bundleOf.get(file)[kind].get(file) || null;
  return {
    canvas,
    gl,
    start: manifest.start,
    font: manifest.font || "",
    bytes: file => held(file, "files"),
    picture: file => held(file, "pictures"),
    sound: (file, decoded) => void loadSound(file).then(samples => samples && decoded(samples)),
    load: (scene, loaded) => void loadUntilDone(scene).then(() => loaded(null)),
    enter: scene => void enterScene(scene, ready.catch(() => new Promise(() => {}))),
    showLoading: () => void (cover.hidden = false),
    said: text => void (line.textContent = text),
    // A listener runs after the tick, so it may ask for the state, and what it throws is its own affair.
    emitted: name => queueMicrotask(() => events.dispatchEvent(new CustomEvent("emit", { detail: name }))),
    failed: message => stop(new Error(message)),
  };
}

async function connectPlayer(nearlyThere) {
  // The context takes a while to open, so the request goes out first.
  const [compiled, gl] = await Promise.all([compilePlayer(nearlyThere), Promise.resolve().then(openGraphics)]);
  compiled.connect(hostFor(gl));
  arrived = file => {
    try {
      compiled.prepare(file);
    } catch (failure) {
      // Damage is told when its bundle's checksum arrives, and any other fault when the game opens.
    }
  };
  early.splice(0).forEach(arrived);
  return compiled;
}

async function start() {
  requireSupport();
  awaited = [manifest.player, ...partsOf(manifest.first)];
  // The player gets a head start, so that it can read each file while the next is on its way.
  let nearlyThere;
  const scene = new Promise(resolve => nearlyThere = resolve).then(() => loadScene(manifest.first));
  const [compiled] = await Promise.all([connectPlayer(nearlyThere), scene]);
  arrived = () => {};
  compiled.open(frames === 0);
  player = compiled;
  cover.hidden = true;
  cover.classList.add("between");
  watchGraphics();
  if (frames > 0) {
    await step(frames - 1);
  } else {
    player.play();
    canvas.focus({ preventScroll: true });
    if (document.fullscreenEnabled) {
      offerFullScreen();
    }
  }
}

again.addEventListener("click", hideFailure);
// These keys press a button that has the focus, so the game must not take them.
for (const button of [again, fullButton]) {
  button.onkeydown = event => void (["Enter", " "].includes(event.key) && event.stopPropagation());
}

// A fault that WebAssembly itself finds, such as a null, passes every catch in the player.
const stopAtTrap = failure => void (failure instanceof WebAssembly.RuntimeError && stop(failure));
addEventListener("error", event => stopAtTrap(event.error));
addEventListener("unhandledrejection", event => stopAtTrap(event.reason));

const ready = start();
ready.catch(stop);

window.groundline = {
  ready,
  state: () => player && JSON.parse(player.state()),
  on: (type, callback) => events.addEventListener(type, event => callback(event.detail)),
  step,
  async replay(playthrough) {
    await Promise.all(Object.keys(manifest.scenes).map(loadScene));
    return (playthrough === undefined ? player.samples() : player.replay(playthrough)).split("\n");
  },
};
