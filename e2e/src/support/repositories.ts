import { folderWith } from '@krm-fleet/testing';
import { fleet } from './cli.ts';

interface Entry {
  file?: string;
  line?: number;
  message: string;
  builds?: string[];
  notes?: string[];
}

interface Report {
  resources: { errors?: (Entry & { type: string })[] }[];
  findings?: (Entry & { severity: string; code: string })[];
  builds?: { name: string; status: string }[];
}

export const WEB = `apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - name: web
        image: example.com/web:1
        ports: [{name: http, containerPort: 80}]
        envFrom: [{configMapRef: {name: settings}}]
---
apiVersion: v1
kind: Service
metadata: {name: web}
spec:
  selector: {app: web}
  ports: [{name: http, port: 80, targetPort: http}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
`;

/** A resource on one line. */
export function resource(apiVersion: string, kind: string, metadata: string, rest = ''): string {
  return `{apiVersion: ${apiVersion}, kind: ${kind}, metadata: {name: ${metadata}}, ${rest}}\n`;
}

/** Runs `krm-fleet validate` on these files. `found` has `severity code file:line` for each finding. */
export function validateFiles(files: Record<string, string>, words = '.') {
  const { status, stdout } = fleet(folderWith(files), `validate -o json ${words}`);
  const { resources, findings = [], builds = [] } = JSON.parse(stdout) as Report;
  const faults = resources.flatMap(({ errors = [] }) => errors);
  const all = [...faults.map((fault) => ({ ...fault, severity: 'error', code: fault.type })), ...findings];
  const found = all.map(
    ({ severity, code, file, line }) => `${severity} ${code} ${[file, line].filter(Boolean).join(':')}`,
  );
  return {
    status,
    stdout,
    all,
    found,
    builds: builds.map(({ name }) => name),
    statuses: builds.map((build) => build.status),
  };
}
