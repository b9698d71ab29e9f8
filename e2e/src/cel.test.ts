// The unit tests of shared/cel hold us to its fixtures. This holds the fixtures to a real API server.
import { API_SERVER_PROGRAMS, describeWith, exec, useApiServer } from '@krm-fleet/testing';
import { toJson } from '@krm-fleet/yaml';
import { faulty, outcomeOf, sample, tables } from '../../shared/cel/src/fixtures/table.ts';

describeWith(API_SERVER_PROGRAMS, 'CEL fixtures on a real API server', () => {
  const server = useApiServer();
  const kubectl = (args, input) => exec('kubectl', ['--kubeconfig', server.kubeconfig, ...args], { input });

  /** The server's complaints, each as `field: message`. */
  function post(path, body) {
    const { stderr } = kubectl(['create', '--raw', path, '-f', '-'], toJson(body));
    return stderr
      .split(/^\* /m)
      .slice(stderr.includes('\n* ') ? 1 : 0)
      .filter(Boolean)
      .map((line) => line.trimEnd());
  }

  const define = (group, openAPIV3Schema) =>
    post('/apis/apiextensions.k8s.io/v1/customresourcedefinitions', {
      apiVersion: 'apiextensions.k8s.io/v1',
      kind: 'CustomResourceDefinition',
      metadata: { name: `samples.${group}` },
      spec: {
        group,
        scope: 'Cluster',
        names: { kind: 'Sample', plural: 'samples' },
        versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema } }],
      },
    });

  function faultsOf(group, schema, resource) {
    expect(define(group, schema)).toEqual([]);
    expect(kubectl(['wait', '--for=condition=Established', `crd/samples.${group}`]).status).toBe(0);
    const header = { apiVersion: `${group}/v1`, kind: 'Sample', metadata: { name: 'sample' } };
    return post(`/apis/${group}/v1/samples?dryRun=All`, { ...header, ...resource });
  }

  function schemaOf(rows) {
    const rules = rows.map(({ rule }, index) => ({ rule, message: `row ${index}` }));
    return { type: 'object', properties: { spec: { ...sample.schema, 'x-kubernetes-validations': rules } } };
  }

  const rows = tables.flatMap(([, table]) => table);

  test('each expression has the outcome in its table', () => {
    const accepted = rows.filter(({ outcome }) => outcome !== 'refused');
    const faults = faultsOf('table.example.com', schemaOf(accepted), { spec: sample.value });
    const byRow = new Map(
      faults.map((fault) => [Number(/row (\d+)$/.exec(fault)?.[1]), fault.replace('spec: ', '')]),
    );
    expect(accepted.map((row, index) => ({ ...row, outcome: outcomeOf(byRow.get(index), row) }))).toEqual(
      accepted,
    );
  });

  test('each expression that we cannot compile is refused with its CRD', () => {
    const refused = rows.filter(({ outcome }) => outcome === 'refused');
    const complaints = define('refused.example.com', schemaOf(refused)).join('\n');
    expect(
      refused.filter((_, index) => !complaints.includes(`validations[${index}].rule: Invalid value`)),
    ).toEqual([]);
  });

  test('fields, reasons and messages are those in the fixture', () => {
    const dotted = (field) => field.replace('<nil>', '').replace(/\[(.*?)\]/g, '.$1');
    const faults = faultsOf('faults.example.com', faulty.schema, faulty.resource);
    expect(faults.map((fault) => fault.replace(/^[^:]*/, dotted)).sort()).toEqual(faulty.faults.toSorted());
  });
});
