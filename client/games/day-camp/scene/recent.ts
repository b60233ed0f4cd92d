export * from "../../../stage/storybook/recent.ts";
