// Runs the game's own mixer, from a second instance of its WebAssembly: crates/app/src/sound/worklet.rs.

/** The mixer in `module`. It calls nothing outside itself, so it is given nothing that works. */
export function startMixer(module) {
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    (imports[from] ??= {})[name] = () => {
      throw new Error(`the mixer called ${name}`);
    };
  }
  const { memory, mixer_inbox, mixer_follow, mixer_fill } = new WebAssembly.Instance(module, imports).exports;
  // Each call may grow the memory, so its buffer is looked up afterwards.
  return {
    follow(cue) {
      const address = mixer_inbox(cue.length);
      new Uint8Array(memory.buffer).set(cue, address);
      mixer_follow();
    },
    fill(samples) {
      const address = mixer_fill(samples.length);
      samples.set(new Float32Array(memory.buffer, address, samples.length));
    },
  };
}

globalThis.registerProcessor?.(
  "mixer",
  class extends AudioWorkletProcessor {
    constructor({ processorOptions }) {
      super();
      this.mixer = startMixer(processorOptions.module);
      this.port.onmessage = ({ data }) => this.mixer.follow(data);
    }

    process(_, [[samples]]) {
      this.mixer.fill(samples);
      return true;
    }
  },
);
