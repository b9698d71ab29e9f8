const LOGIN = /\b((?:https?|oci):\/\/?)([^\s/]+)@/gi;
const PASSWORD = /\b(ssh:\/\/?[^\s/:@]+):[^\s/]+@/gi;
const QUERY = /\b(https?:\/[^\s?"']+\?)([^\s"']*[^\s"':;,.])/gi;
const HARMLESS = /^(?:ref|version|timeout|submodules)=/;

/** Hides, in each URL of a text, the login and whatever in the query could be a token. */
export function withoutCredentials(text: string): string {
  const hide = (pair: string): string => (HARMLESS.test(pair) ? pair : pair.replace(/=.+/, '=***'));
  return text
    .replace(LOGIN, '$1')
    .replace(PASSWORD, '$1@')
    .replace(QUERY, (_, start: string, query: string) => start + query.split('&').map(hide).join('&'));
}

/** The parts of a URL that `withoutCredentials` hides. */
export function credentialsIn(url: string): string[] {
  const logins = [...url.matchAll(LOGIN)].map(([, , login = '']) => login);
  const tokens = [...url.matchAll(QUERY)].flatMap(([, , query = '']) => query.split('&'));
  return [...logins, ...tokens.filter((pair) => !HARMLESS.test(pair))];
}
