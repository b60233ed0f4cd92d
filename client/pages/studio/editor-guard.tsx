import { Component, type ReactNode } from "react";
import { Translation } from "react-i18next";
import type { Work } from "../../../shared/protocol/studio.ts";

type Props = { work: Work; children: ReactNode };
type State = { work?: Work; hasFailed: boolean };

/** An editor that trips over an odd draft must not take undo, export and the versions with it. */
export class EditorGuard extends Component<Props, State> {
  override state: State = { hasFailed: false };

  static getDerivedStateFromError(): Partial<State> {
    return { hasFailed: true };
  }

  static getDerivedStateFromProps({ work }: Props, state: State): State {
    return work === state.work ? state : { work, hasFailed: false };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <p className="notice danger" role="alert">
        <Translation>{(t) => t("studio.editor-failed")}</Translation>
      </p>
    );
  }
}
