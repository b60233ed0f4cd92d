// From Node 22 on, the SDK would take Node's own WebSocket, which hides how many bytes came over the wire.
Reflect.deleteProperty(globalThis, "WebSocket");
