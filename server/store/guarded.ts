import { named } from "./outage.ts";

/** The same part of the store, whose methods name an outage as one when they fail. */
export function guarded<Part extends object>(part: Part): Part {
  return new Proxy(part, {
    get(target, name) {
      const member = Reflect.get(target, name);
      if (typeof member !== "function") return member;
      return async (...values: unknown[]) => {
        try {
          return await member.apply(target, values);
        } catch (failure) {
          throw named(failure);
        }
      };
    },
  });
}
