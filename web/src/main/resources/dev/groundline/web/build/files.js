// Fetches and decodes the game's files, which starts before the player has arrived.

const manifest = JSON.parse(document.getElementById("manifest").textContent);
const PICTURE = /\.(png|jpe?g|webp)$/i;
const SOUND = /\.(wav|ogg|mp3)$/i;

/** A failure whose message tells the viewer what to do. */
class Failure extends Error {}

/** `part` is the player or a bundle. */
function fileFailure(part, fault) {
  return new Failure(part.url.startsWith("data:")
    ? "This page is damaged. Ask for a new copy of it."
    : `The game's file "${part.url}" is ${fault}. Try again. If this game is yours, upload the whole exported folder again.`);
}

/** Fetches a part, and hands on each piece of it as it is inflated. */
async function download(part, onPiece) {
  const offline = () => {
    throw new Failure("The game could not be fetched. Check your connection, then try again.");
  };
  // A second try must not get a damaged copy from the cache.
  const response = await fetch(part.url, { cache: part.tried ? "reload" : "default" })
    .catch(() => part.url.startsWith("data:") ? Promise.reject(fileFailure(part)) : offline());
  part.tried = true;
  part.received = 0;
  if (!response.ok) {
    throw fileFailure(part, `missing (error ${response.status})`);
  }
  const body = response.body.getReader();
  let piece = await body.read().catch(offline);
  // Some hosts, itch.io among them, notice gzip and have the browser inflate it.
  const gzipped = !piece.done && piece.value[0] === 0x1f;
  let interrupted = false;
  const received = new ReadableStream({
    async pull(stream) {
      if (piece.done) {
        return stream.close();
      }
      part.received = Math.min(part.bytes, part.received + piece.value.length);
      showProgress();
      stream.enqueue(piece.value);
      interrupted = true;
      piece = await body.read();
      interrupted = false;
    },
  });
  const inflated = (gzipped ? received.pipeThrough(new DecompressionStream("gzip")) : received).getReader();
  try {
    for (let next; !(next = await inflated.read()).done; ) {
      onPiece(next.value);
    }
  } catch (cause) {
    const dropped = interrupted && await body.closed.then(() => false, () => true);
    throw dropped ? offline() : fileFailure(part, "damaged");
  }
}

/** Files that are fetched together, and let go together. */
class Bundle {
  constructor(part) {
    this.part = part;
    this.files = new Map();
    this.decodings = new Map();
    this.pictures = new Map();
  }

  /** Has its bytes fetched, once. With `decodes` set, each picture is decoded as soon as it is whole. */
  fetch() {
    return this.fetching = this.fetching || this.receive().catch(failure => {
      this.dropAll();
      throw failure;
    });
  }

  async receive() {
    const listed = this.part.files;
    const bytes = new Uint8Array(listed.reduce((sum, [, length]) => sum + length, 0));
    let filled = 0;
    let whole = 0;
    let start = 0;
    await download(this.part, piece => {
      bytes.set(piece, filled);
      filled += piece.length;
      while (whole < listed.length && start + listed[whole][1] <= filled) {
        const [file, length] = listed[whole++];
        this.files.set(file, bytes.subarray(start, start += length));
        if (!PICTURE.test(file)) {
          arrived(file);
        } else if (this.decodes) {
          this.decode(file);
        }
      }
    });
    if (filled < bytes.length) {
      throw fileFailure(this.part, "damaged");
    }
  }

  /** Fetches it, and decodes its pictures. */
  async load() {
    this.decodes = true;
    await this.fetch();
    const files = [...this.files.keys()].filter(file => PICTURE.test(file));
    const pictures = await Promise.all(files.map(file => this.decode(file)));
    if (pictures.includes(null)) {
      const file = files[pictures.indexOf(null)];
      this.dropAll();
      throw new Failure(`This browser could not decode "${file}". Close other tabs to free some memory, then try again.`);
    }
  }

  /** A promise of a picture or a sound, or of null. Export has applied any colour profile, so the browser must not. */
  decode(file) {
    if (!this.decodings.has(file)) {
      const bytes = this.files.get(file);
      const pictures = this.pictures;
      const keep = picture => (pictures.set(file, picture), arrived(file), picture);
      const decoding = PICTURE.test(file)
        ? createImageBitmap(new Blob([bytes]), { colorSpaceConversion: "none" }).then(keep)
        : new OfflineAudioContext(1, 1, 48000).decodeAudioData(bytes.slice().buffer);
      this.decodings.set(file, decoding.catch(cause => (console.error(`${file}: ${cause}`), null)));
    }
    return this.decodings.get(file);
  }

  /** Lets go of what was decoded, and keeps the bytes. */
  dropDecoded() {
    this.decodes = false;
    this.decodings.forEach(decoding => decoding.then(made => made && made.close && made.close()));
    this.decodings.clear();
    this.pictures = new Map();
  }

  dropAll() {
    this.dropDecoded();
    this.files.clear();
    this.fetching = null;
    this.part.received = 0;
  }
}

const bundles = manifest.bundles.map(part => new Bundle(part));
const bundleOf = new Map(bundles.flatMap(bundle => bundle.part.files.map(([file]) => [file, bundle])));

/** A scene's bundles: "bundles", which it cannot open without, or "later", which hold its sounds. */
function bundlesOf(scene, kind) {
  return ((manifest.scenes[scene] || {})[kind] || []).map(index => bundles[index]);
}

function loadScene(scene) {
  return Promise.all(bundlesOf(scene, "bundles").map(bundle => bundle.load()));
}

/** A promise of a sound's samples, or of null. A game goes on without a sound that cannot be had. */
async function loadSound(file) {
  try {
    await bundleOf.get(file).fetch();
    return await bundleOf.get(file).decode(file);
  } catch (failure) {
    console.error(`${file}: ${failure.message}`);
    return null;
  }
}

/** A larger sound is music, which takes tens of megabytes once it is decoded. That waits until it is played. */
const LONG_SOUND_BYTES = 1 << 19;

let openScene = null;

/** Keeps a scene's files decoded and its neighbours' as bytes, and lets go of the rest. */
async function enterScene(scene, firstFrame) {
  openScene = scene;
  const allOf = each => [...bundlesOf(each, "bundles"), ...bundlesOf(each, "later")];
  const own = allOf(scene);
  const near = (manifest.scenes[scene].next || []).flatMap(allOf);
  for (const bundle of bundles.filter(each => !own.includes(each))) {
    bundle.dropDecoded();
    if (!near.includes(bundle) && bundle.files.size === bundle.part.files.length) {
      bundle.dropAll();
    }
  }
  await firstFrame;
  await Promise.all(own.flatMap(bundle => bundle.part.files).map(([file, bytes]) => SOUND.test(file)
    && (bytes <= LONG_SOUND_BYTES ? loadSound(file) : bundleOf.get(file).fetch().catch(() => {}))));
  for (const bundle of near) {
    if (openScene === scene) {
      // A failure is told when the scene is wanted, and it has failed again.
      await bundle.fetch().catch(() => {});
    }
  }
}
