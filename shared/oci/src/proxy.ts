// The proxy variables, by the rules of Go's net/http, which crane and kubectl follow.
import { BlockList, isIP } from 'node:net';
import { PullError } from './pull-error.ts';

export function isLoopback({ hostname }: URL): boolean {
  return hostname === 'localhost' || hostname === '[::1]' || /^127\.\d+\.\d+\.\d+$/.test(hostname);
}

function variable(name: string): string {
  return (process.env[name] || process.env[name.toLowerCase()] || '').trim();
}

export function proxyFor(url: URL): URL | undefined {
  const name = url.protocol === 'http:' ? 'HTTP_PROXY' : 'HTTPS_PROXY';
  const text = variable(name);
  const exempt = variable('NO_PROXY')
    .toLowerCase()
    .split(/[\s,]+/);
  if (!text || isLoopback(url) || exempt.some((entry) => entry && covers(entry, url))) return undefined;
  const address = text.includes('://') ? text : `http://${text}`;
  // Not quoted, since it may hold a password.
  if (!/^https?:/i.test(address) || !URL.canParse(address))
    throw new PullError(`${name} is no HTTP proxy's address; write it as http://proxy.example.com:3128`);
  return new URL(address);
}

function covers(entry: string, url: URL): boolean {
  const host = url.hostname.replace(/^\[|\]$/g, '');
  if (entry === '*' || entry === host) return true;
  const [, network = '', bits] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
  if (isIP(network)) {
    const family = isIP(network) === 4 ? 'ipv4' : 'ipv6';
    if (Number(bits) > (family === 'ipv4' ? 32 : 128)) return false;
    const block = new BlockList();
    block.addSubnet(network, Number(bits), family);
    return block.check(host, family);
  }
  const [, name = '', port] = /^(?:\*(?=\.))?(.*?)(?::(\d+))?$/.exec(entry) ?? [];
  if (port && port !== (url.port || (url.protocol === 'http:' ? '80' : '443'))) return false;
  return url.hostname === name || url.hostname.endsWith(name.startsWith('.') ? name : `.${name}`);
}
