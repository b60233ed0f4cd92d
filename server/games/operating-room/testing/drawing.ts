export function definitions(content: string): string {
  return `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" id="drawing"
    xmlns:bpmndi="http://www.omg.org/spec/BPMN/20100524/DI" xmlns:dc="http://www.omg.org/spec/DD/20100524/DC"
    xmlns:vendor="urn:vendor">\n${content}\n</definitions>`;
}

/**
 * A process from chains such as "start > wash > xor > end, xor > wash". A word's beginning says what it is: `start`,
 * `end`, `xor`, `and`, `incl`, `race`, or else a task. `more` is XML for the same process, and takes the place of a
 * word with its id.
 */
export function processOf(chains: string, more = "", id = "process"): string {
  const words = chains.split(",").map((chain) => chain.split(">").map((word) => word.trim()));
  const nodes = [...new Set(words.flat())]
    .filter((word) => !more.includes(` id="${word}"`))
    .map((word) => `<${tagOf(word)} id="${word}" ${/^(xor|and|incl|race)/.test(word) ? "" : `name="${word}"`} />`);
  const flows = words.flatMap((chain) =>
    chain
      .slice(1)
      .map((to, at) => `<sequenceFlow id="${chain[at]}-${to}" sourceRef="${chain[at]}" targetRef="${to}" />`),
  );
  return [`<process id="${id}">`, ...nodes, more, ...flows, "</process>"].join("\n");
}

export function drawing(chains: string, more = ""): string {
  return definitions(processOf(chains, more));
}

export function lanes(nodesByName: Record<string, string[]>): string {
  const each = Object.entries(nodesByName).map(([name, nodes], index) => {
    const listed = nodes.map((node) => `<flowNodeRef>${node}</flowNodeRef>`);
    return `<lane id="lane${index}" name="${name}">${listed.join("")}</lane>`;
  });
  return `<laneSet>${each.join("")}</laneSet>`;
}

/** An event that catches or throws `type`, such as "timer". `definition` holds the attributes of its definition. */
export function event(tag: keyof typeof EVENTS, id: string, type: string, attributes = "", definition = ""): string {
  return `<${EVENTS[tag]} id="${id}" name="${id}" ${attributes}><${type}EventDefinition ${definition} /></${EVENTS[tag]}>`;
}

export function boundary(id: string, type: string, host: string, interrupts = true): string {
  return event("boundary", id, type, `attachedToRef="${host}" cancelActivity="${interrupts}"`);
}

export function subProcess(id: string, chains: string, more = "", attributes = ""): string {
  return processOf(chains, more, id)
    .replace(/^<process id="[^"]*"/, `<subProcess id="${id}" name="${id}" ${attributes}`)
    .replace(/<\/process>$/, "</subProcess>");
}

/** Processes joined by message flows such as "ask > answer". The collapsed pool `outside` is always there. */
export function collaboration(messages: string, ...processes: [chains: string, more?: string][]): string {
  const flows = messages.split(",").map((message, index) => {
    const [from, to] = message.split(">").map((word) => word.trim());
    return `<messageFlow id="message${index}" sourceRef="${from}" targetRef="${to}" />`;
  });
  const pools = processes.map((_, at) => `<participant id="pool${at}" name="Pool ${at}" processRef="process${at}" />`);
  return definitions(
    `<collaboration id="all"><participant id="outside" name="Lab" />${pools.join("")}${flows.join("")}</collaboration>
    ${processes.map(([chains, more], at) => processOf(chains, more, `process${at}`)).join("")}`,
  );
}

/** A process that forks into branches of tasks, each in a lane of its own, and joins again. */
export function parallelBranches(tasks: number, branches: number): string {
  const rows = Array.from({ length: branches }, (_, branch) =>
    Array.from({ length: tasks }, (_, task) => `t${task}`).filter((_, task) => task % branches === branch),
  );
  const chains = rows.map((row) => `and1 > ${row.join(" > ")} > and2`);
  const roles = Object.fromEntries(rows.map((row, branch) => [`Role ${branch + 1}`, row]));
  return drawing(`start > and1, ${chains}, and2 > end`, lanes(roles));
}

const EVENTS = {
  start: "startEvent",
  end: "endEvent",
  catch: "intermediateCatchEvent",
  throw: "intermediateThrowEvent",
  boundary: "boundaryEvent",
};

const TAGS = {
  start: "startEvent",
  end: "endEvent",
  xor: "exclusiveGateway",
  and: "parallelGateway",
  incl: "inclusiveGateway",
  race: "eventBasedGateway",
};

function tagOf(word: string): string {
  return Object.entries(TAGS).find(([prefix]) => word.startsWith(prefix))?.[1] ?? "task";
}
