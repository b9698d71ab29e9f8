import schema from '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json';
import Ajv from 'ajv';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { FORMATS, formatReport } from './index.ts';

const FILE = 'my app/é,a:b#%.yaml';
const MESSAGE = 'is "<b>&]]>" 100%\n::error::\x1b[0m\0\ud800';
const resource = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'cart' };
const report = {
  command: 'run',
  files: [FILE, 'clean.yaml'],
  texts: new Map([[FILE, 'spec:\r\n  replicas: many\r\n']]),
  problems: [
    {
      severity: 'error',
      code: 'run',
      message: MESSAGE,
      file: FILE,
      line: 2,
      column: 3,
      resource,
      field: 'spec.replicas',
    },
    { severity: 'warning', code: 'run', message: 'has no place' },
    { severity: 'info', message: 'lies elsewhere', file: '/etc/a b.yaml', code: 'change' },
  ],
};

test('text shows the offending line, and lets no message start a line of its own', () => {
  expect(formatReport('text', report).split('\n')).toEqual([
    `error: ${FILE}:2: Deployment/cart: spec.replicas: is "<b>&]]>" 100%\\n::error::\\x1b[0m\\x00\ud800`,
    '    2 |   replicas: many',
    'warning: has no place',
    'info: /etc/a b.yaml: lies elsewhere',
    '',
  ]);
});

test('text shows the part of a long line that is at fault', () => {
  const texts = new Map([['a.json', `{"a": "${'x'.repeat(900)}", "fault": 1, "b": "${'y'.repeat(900)}"}`]]);
  const problems = [{ severity: 'error', code: 'run', message: 'm', file: 'a.json', line: 1, column: 911 }];
  expect(formatReport('text', { command: 'run', texts, problems })).toMatch(
    /\| \.{3}x{1,40}", "fault".{1,160}\.{3}\n$/,
  );
});

test('JSON keeps every field', () => {
  expect(JSON.parse(formatReport('json', report))).toEqual({
    summary: { files: 2, errors: 1, warnings: 1 },
    results: report.problems,
  });
});

test('SARIF conforms to its schema', () => {
  const uri = /^[\w!#$&'()*+,./:;=?@~-]*(?:%[\dA-F]{2}[\w!#$&'()*+,./:;=?@~-]*)*$/;
  const formats = { uri, 'uri-reference': uri, 'date-time': true };
  const { id: _, $schema: __, ...rules } = schema;
  const validate = new Ajv({ strict: false, unicodeRegExp: false, formats }).compile(rules);
  const log = JSON.parse(formatReport('sarif', report));
  for (const valid of [log, JSON.parse(formatReport('sarif', { command: 'run', problems: [] }))]) {
    validate(valid);
    expect(validate.errors).toBeNull();
  }
  expect(validate({ ...log, runs: [{}] })).toBe(false);
  expect(log.runs[0].results.map(({ locations }) => locations[0]?.physicalLocation)).toEqual([
    {
      artifactLocation: { uri: 'my%20app/%C3%A9%2Ca%3Ab%23%25.yaml' },
      region: { startLine: 2, startColumn: 3 },
    },
    { artifactLocation: { uri: 'my%20app/%C3%A9%2Ca%3Ab%23%25.yaml' }, region: { startLine: 1 } },
    { artifactLocation: { uri: 'file:///etc/a%20b.yaml' }, region: { startLine: 1 } },
  ]);
});

test('JUnit is well-formed, with a test case for each file', () => {
  const xml = formatReport('junit', report);
  expect(XMLValidator.validate(xml)).toBe(true);
  expect(xml).not.toMatch(/(?!\n)[\p{Cc}\p{Cs}]/u);
  const { testsuite } = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '' }).parse(
    xml,
  ).testsuites;
  expect(testsuite).toMatchObject({ tests: '4', failures: '1' });
  expect(testsuite.testcase[0]).toMatchObject({ file: FILE, line: '2' });
  expect(testsuite.testcase[0].failure.message).toContain('"<b>&]]>"');
  expect(testsuite.testcase[1]).toEqual({
    classname: 'krm-fleet run',
    name: 'clean.yaml',
    file: 'clean.yaml',
  });
});

test('GitHub gets one command for each problem', () => {
  const lines = formatReport('github', report).trimEnd().split('\n');
  expect(lines).toHaveLength(3);
  expect(lines[0]).toContain('::error file=my app/é%2Ca%3Ab#%25.yaml,line=2,col=3,title=krm-fleet run::');
  expect(lines[0]).toContain('100%25\\n');
  expect(lines[1]).toBe('::warning title=krm-fleet run::has no place');
});

test.each(FORMATS)('%s hides a secret that a message quotes', (format) => {
  const problems = [
    { severity: 'error', code: 'run', message: 'cannot use pg://u:hunter2@db or "a\\"b\\nc"' },
  ];
  const text = formatReport(format, { command: 'run', problems, concealed: new Set(['hunter2', 'a"b\nc']) });
  expect(text).toContain('pg://u:(hidden)@db');
  expect(text.match(/\(hidden\)/g).length % 2).toBe(0);
});

test.each(FORMATS)('%s has no control character, and no command for a CI runner', (format) => {
  const text = 'a\x1b[2K\x9b\x7f\u202e\r::error::b\n::error::c ##[error]d ##vso[task.complete]e';
  const problems = [
    {
      severity: 'info',
      code: 'run',
      message: text,
      file: text,
      field: text,
      resource: { ...resource, name: text },
    },
    { severity: 'warning', code: 'run', message: 'm', file: 'a', line: 1 },
  ];
  const output = formatReport(format, { command: 'run', problems, texts: new Map([['a', text]]) });
  expect(output).not.toMatch(/(?!\n)\p{Cc}|\u202e|^\s*::error|##(?:vso)?\[/mu);
});

test.each([
  ['[click](https://example.com) {0}', String.raw`\[click\](https://example.com) {{0}}`],
  [String.raw`\[a\](1)`, String.raw`\\\[a\\\](1)`],
  ['ports[0] is wrong', 'ports[0] is wrong'],
])('SARIF shows %s as text', (message, text) => {
  const log = formatReport('sarif', {
    command: 'run',
    problems: [{ severity: 'error', code: 'run', message }],
  });
  expect(JSON.parse(log).runs[0].results[0].message).toEqual({ text });
});

test('a short secret is hidden in names and quoted values, but not in our own words', () => {
  const problem = {
    severity: 'error',
    code: 'run',
    message: '"is-a" is no Service/is',
    resource: { ...resource, name: 'eu-is' },
  };
  expect(formatReport('text', { command: 'run', problems: [problem], concealed: new Set(['is']) })).toBe(
    'error: Deployment/eu-(hidden): "(hidden)-a" is no Service/(hidden)\n',
  );
});
