import { IncomingMessage } from "node:http";

/**
 * Once a server takes upgrades, Node hands it every request that offers one. But Java's HTTP client and `curl --http2`
 * offer HTTP/2 with ordinary requests, which must be answered as usual. Node asks this field, so it admits only WebSockets.
 */
export class RequestOrWebSocket extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(isOffered: boolean) {
    this.offersUpgrade = isOffered;
  }
}
