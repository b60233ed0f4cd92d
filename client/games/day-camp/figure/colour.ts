export * from "../../../stage/storybook/colour.ts";
