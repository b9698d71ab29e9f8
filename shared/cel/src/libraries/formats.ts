// The named formats. Their complaints are the server's, since a messageExpression may show them.
import { spend } from '../budget.ts';
import { isDate, isDateTime, requestUriFault } from '../go/index.ts';
import { NONE, Opaque, Optional, listOf } from '../values/value.ts';
import { define, instanceOf, string, type Overload } from './define.ts';

type Validate = (text: string) => string[];

const unless = (isValid: boolean, complaint: string): string[] => (isValid ? [] : [complaint]);

const atMost = (length: number, text: string): string[] =>
  unless(Buffer.byteLength(text) <= length, `must be no more than ${length} characters`);

function shaped(pattern: string, rule: string, ...examples: string[]): Validate {
  const shown = examples.map((example) => `'${example}', `).join(' or ');
  const complaint = `${rule} (e.g. ${shown}regex used for validation is '${pattern}')`;
  const whole = new RegExp(`^${pattern}$`);
  return (text) => unless(whole.test(text), complaint);
}

const LABEL = '[a-z0-9]([-a-z0-9]*[a-z0-9])?';
const NAME = '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]';
const ENDS = 'must start and end with an alphanumeric character';
const NAME_RULE = `consist of alphanumeric characters, '-', '_' or '.', and ${ENDS}`;

const labelShape = shaped(
  LABEL,
  `a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and ${ENDS}`,
  'my-name',
  '123-abc',
);
const subdomainShape = shaped(
  `${LABEL}(\\.${LABEL})*`,
  `a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and ${ENDS}`,
  'example.com',
);
const letterLabelShape = shaped(
  '[a-z]([-a-z0-9]*[a-z0-9])?',
  "a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character",
  'my-name',
  'abc-123',
);
const nameShape = shaped(NAME, `must ${NAME_RULE}`, 'MyName', 'my.name', '123-abc');
const valueShape = shaped(
  `(${NAME})?`,
  `a valid label must be an empty string or ${NAME_RULE}`,
  'MyValue',
  'my_value',
  '12345',
);

const dns1123Subdomain: Validate = (text) => [...atMost(253, text), ...subdomainShape(text)];
const dns1035Label: Validate = (text) => [...atMost(63, text), ...letterLabelShape(text)];

function dns1123Label(text: string): string[] {
  const hasOnlyDots = text.includes('.') && subdomainShape(text).length === 0;
  return [...atMost(63, text), ...(hasOnlyDots ? ['must not contain dots'] : labelShape(text))];
}

function qualifiedName(text: string): string[] {
  const [name = '', prefix, extra] = text.split('/').reverse();
  if (extra !== undefined) {
    const ending = "with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')";
    return [`a qualified name ${nameShape('').join()} ${ending}`];
  }
  const ofPrefix =
    prefix === undefined ? [] : prefix === '' ? ['must be non-empty'] : dns1123Subdomain(prefix);
  const ofName = [...unless(name !== '', 'must be non-empty'), ...atMost(63, name), ...nameShape(name)];
  return [...ofPrefix.map((fault) => `prefix part ${fault}`), ...ofName.map((fault) => `name part ${fault}`)];
}

/** A prefix may end in a dash. The server then ignores the byte before it, too. */
function asPrefix(validate: Validate): Validate {
  return (text) =>
    validate(
      text.length > 1 && text.endsWith('-') ? `${Buffer.from(text).subarray(0, -2).toString()}a` : text,
    );
}

const UUID = /^[\da-f]{8}(?:-?[\da-f]{4}){3}-?[\da-f]{12}$/i;

const VALIDATORS = new Map<string, Validate>([
  ['dns1123Label', dns1123Label],
  ['dns1123Subdomain', dns1123Subdomain],
  ['dns1035Label', dns1035Label],
  ['qualifiedName', qualifiedName],
  ['dns1123LabelPrefix', asPrefix(dns1123Label)],
  ['dns1123SubdomainPrefix', asPrefix(dns1123Subdomain)],
  ['dns1035LabelPrefix', asPrefix(dns1035Label)],
  ['labelValue', (text) => [...atMost(63, text), ...valueShape(text)]],
  ['uri', (text) => [requestUriFault(text)].filter(string)],
  ['uuid', (text) => unless(UUID.test(text), 'does not match the UUID format')],
  ['byte', (text) => unless(text.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(text), 'invalid base64')],
  ['date', (text) => unless(isDate(text), 'invalid date')],
  ['datetime', (text) => unless(isDateTime(text), 'invalid datetime')],
]);

export const FORMAT_NAMES = [...VALIDATORS.keys()];

/** The server prices a format as a pattern of this length. */
const PATTERN_LENGTHS: Record<string, number> = {
  dns1123Subdomain: 60,
  dns1123SubdomainPrefix: 60,
  qualifiedName: 60,
  labelValue: 40,
  uri: 1103,
  uuid: 70,
  byte: 84,
  date: 71,
  datetime: 71,
};

export class Format extends Opaque {
  readonly typeName = 'kubernetes.NamedFormat';
  readonly #name: string;

  constructor(name: string) {
    super();
    this.#name = name;
  }

  identity(): string {
    return this.#name;
  }

  get patternLength(): number {
    return PATTERN_LENGTHS[this.#name] ?? 30;
  }
}

export const formats = (): Overload[] => [
  ...Array.from(VALIDATORS.keys(), (name) => define(`format.${name}`, [], () => new Format(name))),
  define('format.named', [string], (name) => (VALIDATORS.has(name) ? new Optional(new Format(name)) : NONE)),
  define('.validate', [instanceOf(Format), string], (format, text) => {
    spend(text.length / 4);
    const complaints = VALIDATORS.get(format.identity())?.(text) ?? [];
    return complaints.length > 0 ? new Optional(listOf(complaints)) : NONE;
  }),
];
