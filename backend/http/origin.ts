import type { IncomingMessage } from "node:http";
import { isIPv4 } from "node:net";
import { networkInterfaces } from "node:os";

/** Takes an address, or a host name as a URL has it. */
export function isLoopback(host: string): boolean {
  const bare = host.replace(/^\[|\]$/g, "").replace(/^::ffff:/, "");
  return bare === "::1" || bare === "localhost" || bare.endsWith(".localhost") ||
    (isIPv4(bare) && bare.startsWith("127."));
}

/**
 * A server on loopback answers only to loopback's names. Otherwise any website could point a name
 * of its own at 127.0.0.1 and so pass for this page.
 */
export function hasOwnHost({ headers }: IncomingMessage, listensOnLoopback: boolean): boolean {
  return !listensOnLoopback || isLoopback(URL.parse(`http://${headers.host}`)?.hostname ?? "");
}

/** Browsers always name the page that opens a socket. Other programs name none, and may play. */
export function hasOwnOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin === undefined || (host !== undefined && URL.parse(origin)?.host === host);
}

/** Whether a request comes from this machine, by any of its addresses, and not by a proxy. */
export function isFromHostMachine({ socket, headers }: IncomingMessage): boolean {
  if (headers["x-forwarded-for"] || headers.forwarded) return false;
  const { remoteAddress = "", localAddress } = socket;
  return isLoopback(remoteAddress) || remoteAddress === localAddress;
}

/** The IPv4 addresses by which other machines on the local network reach this one. */
export function networkAddresses(): string[] {
  return Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? [])
    .filter(({ family, address }) => family === "IPv4" && !isLoopback(address))
    .map(({ address }) => address)
    // Home and school networks first, before those of containers and VPNs.
    .sort((a, b) => Number(b.startsWith("192.168.")) - Number(a.startsWith("192.168.")));
}
