export * from "../../../shared/paths.ts";
export { idFrom } from "../../../shared/script.ts";
