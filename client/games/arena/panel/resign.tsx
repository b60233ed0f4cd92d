import { Flag } from "lucide-react";
import { useState } from "react";
import { Dialog } from "../../../components/dialog.tsx";
import type { Board } from "../use-board.ts";
import { useWording } from "../words/use-wording.ts";

/** A side can resign only on its own turn, like any other order. */
export function Resign({ board }: { board: Board }) {
  const { say } = useWording();
  const [asks, ask] = useState(false);
  return (
    <>
      <button type="button" className="button quiet" disabled={!board.plays} onClick={() => ask(true)}>
        <Flag />
        {say("resign")}
      </button>
      {asks && (
        <Dialog title={say("resign")} onClose={() => ask(false)}>
          <p>{say("resign.warning")}</p>
          <div className="row">
            <button type="button" className="button danger" disabled={!board.plays} onClick={board.resign}>
              {say("resign")}
            </button>
            <button type="button" className="button" onClick={() => ask(false)}>
              {say("resign.cancel")}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
