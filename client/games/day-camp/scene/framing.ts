export * from "../../../stage/storybook/framing.ts";
