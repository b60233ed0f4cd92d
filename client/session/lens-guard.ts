/** A session can be watched without its chapters, curves or camera, so a lens's fault is reported and costs only those. */
export function throughLens<Read>(read: () => Read): Read | undefined {
  try {
    return read();
  } catch (fault) {
    reportError(fault);
    return undefined;
  }
}
