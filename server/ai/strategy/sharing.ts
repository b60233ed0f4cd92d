import type { Need, Preferences, Task } from "../../../shared/strategy.ts";
import { best, sum } from "../range.ts";
import { flattened, type Running } from "./running.ts";

/** What a game has to share out. */
export type Stock<Resource> = {
  resources: readonly Resource[];
  kindOf(resource: Resource): string;
  /** The kinds that meet a need for this resource, which may be one kind or a family of them. */
  kindsOf(resource: string): readonly string[];
  /** How well placed a resource is for a task, above 0. It multiplies the preference for its kind. */
  fitness(task: Task, resource: Resource): number;
};

export type Shares<Resource> = {
  /** What each running task got. One that lacks something indispensable gets nothing, and waits. */
  given: Map<Running, Resource[]>;
  /** What no task had a use for. */
  spare: Resource[];
  /** The kinds that the game should make next, the most wanted first. */
  wanted: { kind: string; behaviour: string }[];
};

/** Each resource of a kind makes the next a little less wanted, so kinds that are liked about as much are mixed. */
const VARIETY = 0.1;

type Claim<Resource> = { task: Task; unmet: string[]; got: Resource[]; promised: number };

const singly = (needs: readonly Need[]) => needs.flatMap(({ resource, count }) => Array<string>(count).fill(resource));

/**
 * Tasks first get what is indispensable, all or nothing, in order of share. The rest goes one by one down the graph,
 * each time to the child that is furthest below its share (Sainte-Laguë's rule), so what a task cannot use goes to its
 * nearest kin. The same walk, carried on for `mostWanted` resources that do not exist yet, says what to make.
 */
export function share<Resource>(
  root: Running,
  preferences: Preferences,
  stock: Stock<Resource>,
  mostWanted: number,
): Shares<Resource> {
  const claims = new Map<Running, Claim<Resource>>();
  const tasks = flattened(root).filter(({ task }) => task);
  const liking = (task: Task, kind: string) => (preferences[kind] ?? 1) * (task.preferences?.[kind] ?? 1);
  const meets = (need: string, resource: Resource) => stock.kindsOf(need).includes(stock.kindOf(resource));
  const choose = (task: Task, need: string, among: Resource[]) =>
    best(
      among.filter((resource) => meets(need, resource)),
      (resource) => liking(task, stock.kindOf(resource)) * stock.fitness(task, resource),
    );
  const wanted: Shares<Resource>["wanted"] = [];
  const countOf = (kind: string) =>
    [...stock.resources.map(stock.kindOf), ...wanted.map((each) => each.kind)].filter((each) => each === kind).length;
  const kindFor = (task: Task, need: string) =>
    best(
      stock.kindsOf(need).filter((kind) => liking(task, kind) > 0),
      (kind) => liking(task, kind) / (1 + VARIETY * countOf(kind)),
    );
  // A need that few kinds meet chooses first, or a wider one might take the only resource that meets it.
  const inOrder = (needs: readonly Need[]) =>
    singly(needs).sort((a, b) => stock.kindsOf(a).length - stock.kindsOf(b).length);

  let spare = [...stock.resources];
  const waiting = new Set<Running>();
  for (const running of tasks.toSorted((a, b) => b.share - a.share)) {
    const task = running.task as Task;
    const got: Resource[] = [];
    const lacking: (string | undefined)[] = [];
    for (const need of inOrder(task.indispensable)) {
      const left = spare.filter((each) => !got.includes(each));
      const chosen = choose(task, need, left);
      if (chosen === undefined) lacking.push(kindFor(task, need));
      else got.push(chosen);
    }
    if (lacking.length === 0) spare = spare.filter((each) => !got.includes(each));
    else waiting.add(running);
    const canStart = !lacking.includes(undefined);
    if (canStart) wanted.push(...lacking.map((kind) => ({ kind: kind as string, behaviour: running.behaviour })));
    const unmet = canStart ? inOrder(task.reinforcing) : [];
    claims.set(running, { task, unmet, got: lacking.length === 0 ? got : [], promised: canStart ? lacking.length : 0 });
  }

  const held = (running: Running): number => {
    const claim = claims.get(running);
    return claim ? claim.got.length + claim.promised : sum(running.children.map(held));
  };
  /** Offers one resource down the graph, until `serve` says that a task took it. */
  function offer(running: Running, serve: (running: Running, claim: Claim<Resource>) => boolean): boolean {
    const claim = claims.get(running);
    if (claim) return serve(running, claim);
    const due = (child: Running) => child.share / (2 * held(child) + 1);
    return running.children.toSorted((a, b) => due(b) - due(a)).some((child) => offer(child, serve));
  }

  function reinforce(running: Running, { task, unmet, got }: Claim<Resource>): boolean {
    const index = waiting.has(running) ? -1 : unmet.findIndex((need) => spare.some((each) => meets(need, each)));
    if (index < 0) return false;
    const chosen = choose(task, unmet.splice(index, 1)[0] as string, spare) as Resource;
    got.push(chosen);
    spare = spare.filter((each) => each !== chosen);
    return true;
  }
  function promise({ behaviour }: Running, claim: Claim<Resource>): boolean {
    const index = claim.unmet.findIndex((need) => kindFor(claim.task, need) !== undefined);
    if (index < 0) return false;
    wanted.push({ kind: kindFor(claim.task, claim.unmet.splice(index, 1)[0] as string) as string, behaviour });
    claim.promised++;
    return true;
  }
  while (spare.length > 0 && offer(root, reinforce));
  while (wanted.length < mostWanted && offer(root, promise));

  const given = new Map([...claims].map(([running, { got }]) => [running, got]));
  return { given, spare, wanted: wanted.slice(0, mostWanted) };
}
