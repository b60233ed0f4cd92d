export * from "../../../stage/storybook/surface.ts";
