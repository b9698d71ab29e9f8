import { isText } from '@krm-fleet/kubernetes';
import { MAX_DOCUMENT_BYTES } from './limits.ts';
import type { Login } from './credentials.ts';
import { follow, send, type Response } from './http.ts';
import { parseObject } from './json.ts';

/** The Authorization header that answers a registry's 401, or else the response that ended the attempt. */
export async function answerChallenge(
  challenge: Response,
  repositoryPath: string,
  login: Login,
  timeoutMs: number | undefined,
): Promise<string | Response> {
  const header = challenge.headers['www-authenticate'] ?? '';
  const bearer = header.search(/(?:^|, ?)bearer /i);
  if (bearer < 0) return login.basic ? `Basic ${login.basic}` : challenge;
  if (login.registryToken) return `Bearer ${login.registryToken}`;

  const parameter = (name: string): string | undefined => {
    const match = new RegExp(`[ ,]${name}=(?:"([^"]*)"|([^ ,]*))`, 'i').exec(header.slice(bearer));
    return match?.[1] ?? match?.[2];
  };
  const [realm, service] = [parameter('realm'), parameter('service')];
  if (!realm) return challenge;
  const url = follow(realm, challenge.url);
  const query = { ...(service && { service }), scope: `repository:${repositoryPath}:pull` };
  const { basic, identityToken } = login;
  const ask = (proof: { form?: URLSearchParams; authorization?: string | undefined }): Promise<Response> =>
    send({ url, secret: { origin: url.origin, ...proof }, maxBytes: MAX_DOCUMENT_BYTES, timeoutMs });

  let response: Response | undefined;
  if (identityToken) {
    const grant = { grant_type: 'refresh_token', refresh_token: identityToken, client_id: 'krm-fleet' };
    response = await ask({ form: new URLSearchParams({ ...query, ...grant }) });
  }
  // Not every token service takes OAuth's POST.
  if (!response || response.status === 404 || response.status === 405) {
    for (const [key, value] of Object.entries(query)) url.searchParams.set(key, value);
    response = await ask({ authorization: basic && `Basic ${basic}` });
  }
  if (response.status !== 200) return response;
  const answer = parseObject(response.body);
  const token = [answer?.token, answer?.access_token].find(isText);
  return token ? `Bearer ${token}` : challenge;
}
