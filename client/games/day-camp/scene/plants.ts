export * from "../../../stage/storybook/plants.ts";
