export * from "../../../stage/storybook/pen.ts";
