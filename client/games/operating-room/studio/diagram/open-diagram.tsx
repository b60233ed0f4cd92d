import { getEncoding } from "encoding-sniffer/sniffer";
import { FileUp } from "lucide-react";
import { useRef, useState } from "react";
import { laidOut } from "../../../../../shared/games/operating-room/studio/layout.ts";
import { LARGEST_WORK_MEGABYTES } from "../../../../../shared/protocol/studio.ts";
import { useCase } from "../outline.ts";
import { useSay } from "../words/use-say.ts";
import { withDiagram } from "./use-board.ts";

/** Puts a file in the place of the work's diagram. Steps that keep their ids keep their forms. */
export function OpenDiagram({ label }: { label: string }) {
  const { say } = useSay();
  const { change } = useCase().own;
  const input = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<"too-large" | "not-bpmn">();

  async function open(file: File) {
    if (file.size > LARGEST_WORK_MEGABYTES * 1024 * 1024) return setRefusal("too-large");
    try {
      const bytes = new Uint8Array(await file.arrayBuffer());
      const xml = new TextDecoder(getEncoding(bytes, { defaultEncoding: "utf-8" })).decode(bytes);
      // Only to see that it can be drawn. The server must read the file as it is, to say what a drawing would lose.
      await laidOut(xml);
      change((work) => withDiagram(work, xml));
      setRefusal(undefined);
    } catch {
      setRefusal("not-bpmn");
    }
  }

  return (
    <>
      <button type="button" className="button" onClick={() => input.current?.click()}>
        <FileUp />
        {label}
      </button>
      <input
        ref={input}
        hidden
        type="file"
        accept=".bpmn,.bpmn2,.xml"
        onChange={({ target }) => {
          const file = target.files?.[0];
          target.value = "";
          if (file) void open(file);
        }}
      />
      {refusal && (
        <p className="notice danger" role="alert">
          {say(`diagram.${refusal}`, { most: LARGEST_WORK_MEGABYTES })}
        </p>
      )}
    </>
  );
}
