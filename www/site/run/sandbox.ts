// One Python, in a worker inside a sandboxed frame. The frame has no origin, so the worker has no
// storage and cannot reach the page. Made from a blob, it inherits the frame's ban on all requests.

import type { Files, Reply, Request } from "./worker.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:";

const FRAME = `<meta http-equiv="content-security-policy" content="${POLICY}">
<script>
onmessage = ({ data, ports }) => {
  self.worker = new Worker(URL.createObjectURL(new Blob([data])));
  worker.postMessage(0, ports);
};
</script>`;

export class Sandbox {
  /** It rejects if Python cannot start. */
  readonly ready: Promise<void>;
  readonly #frame = Object.assign(document.createElement("iframe"), { hidden: true });
  readonly #channel = new MessageChannel();
  #answer: ((reply: Reply | undefined) => void) | undefined;

  constructor(files: Files) {
    this.ready = this.#start(files);
  }

  async #start(files: Files): Promise<void> {
    const frame = this.#frame;
    const script = await files["worker.js"]?.text();
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = FRAME;
    frame.onload = () => frame.contentWindow?.postMessage(script, "*", [this.#channel.port2]);
    document.body.append(frame);
    const reply = await this.ask(files);
    if (reply?.failure) throw new Error(reply.failure);
  }

  /** There is no reply if it is ended first. A program can forge one, and say that it has `ended`. */
  ask(message: Files | Request, ended = () => {}): Promise<Reply | undefined> {
    const port = this.#channel.port1;
    port.postMessage(message);
    return new Promise((resolve) => {
      this.#answer = resolve;
      port.onmessage = ({ data }) => (data === "ended" ? ended() : resolve(data ?? {}));
    });
  }

  /** A worker ends with its frame, whatever it is doing. */
  end(): void {
    this.#frame.remove();
    this.#channel.port1.close();
    this.#answer?.(undefined);
  }
}
