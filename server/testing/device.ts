import type { Connection, Joined } from "../../shared/protocol/http.ts";
import { isRefusal } from "../../shared/refusal.ts";
import { Link } from "./link.ts";

export type Answer<Body = unknown> = { status: number; body: Body; headers: Headers };

export const PASSWORD = "correct horse battery";

/** A browser without its pages: it keeps cookies, calls the routes and opens connections to rooms. */
export class Device {
  readonly cookies = new Map<string, string>();

  /** `headers` go with every call, as a proxy's would. */
  constructor(
    readonly address: string,
    private readonly headers: Record<string, string> = {},
  ) {}

  get cookie(): string {
    return [...this.cookies].map((pair) => pair.join("=")).join("; ");
  }

  /** With a body it is a POST. */
  async call<Body = unknown>(path: string, body?: object): Promise<Answer<Body>> {
    const response = await fetch(`${this.address}/api${path}`, {
      headers: { cookie: this.cookie, "content-type": "application/json", ...this.headers },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name = "", value = ""] = /^([^=]*)=([^;]*)/.exec(line) ?? [];
      this.cookies.set(name, value);
    }
    return { status: response.status, body: (await response.json()) as Body, headers: response.headers };
  }

  /** Posts a file's bytes, or a value as the bytes of its JSON. */
  async send<Body = unknown>(path: string, content: Uint8Array | object): Promise<Body> {
    const response = await fetch(`${this.address}/api${path}`, {
      method: "POST",
      headers: { cookie: this.cookie, "content-type": "application/octet-stream", ...this.headers },
      body: content instanceof Uint8Array ? new Uint8Array(content) : JSON.stringify(content),
    });
    return (await response.json()) as Body;
  }

  /** For a call that must succeed. */
  async ok<Body = unknown>(path: string, body?: object): Promise<Body> {
    const answer = await this.call<Body>(path, body);
    if (isRefusal(answer.body)) throw new Error(`${path}: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  /** `link` is a one-time link or its token. */
  signUp(link: string | null, name: string, email = `${name}@example.org`): Promise<Answer> {
    return this.call("/accounts", { token: link?.split("#").at(-1), name, email, password: PASSWORD });
  }

  create(name: string, { scenario = "toy", start = false } = {}): Promise<Joined> {
    return this.ok("/sessions", { scenario, name, start });
  }

  join({ code }: Joined, name: string): Promise<Joined> {
    return this.ok(`/codes/${code}/players`, { name });
  }

  async connect({ code, player }: Joined): Promise<Link> {
    return Link.open(this.address, await this.ok<Connection>(`/codes/${code}/connections`, { player }));
  }
}
