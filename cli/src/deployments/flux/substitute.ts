import {
  InputError,
  annotationOf,
  isResource,
  labelsOf,
  type Resource,
  type Severity,
} from '@krm-fleet/kubernetes';
import { didYouMean, newItem, parseFile, type Item } from '@krm-fleet/runtime';
import { printAsKustomize, type Path } from '@krm-fleet/yaml';
import { textsIn } from '../texts.ts';
import { evaluate, hasDefault, parseTemplate, type Expression } from './envsubst.ts';
import type { Variable, Variables } from './variables.ts';

const SWITCH = 'kustomize.toolkit.fluxcd.io/substitute';

/** A text of a resource that took a variable's value. */
export interface Use {
  path: Path;
  name: string;
  variable: Variable;
}

export interface Substitution {
  item: Item;
  uses: Use[];
  faults: { severity: Severity; code: string; message: string; path: Path }[];
}

function takesVariables(resource: Resource): boolean {
  return labelsOf(resource)?.[SWITCH] !== 'disabled' && annotationOf(resource, SWITCH) !== 'disabled';
}

/**
 * Flux prints a resource, replaces in that text and reads it again, so a value takes the type that it looks like.
 * An expression whose value cannot be known stays. What came from a Secret is added to `secrets`.
 */
export function substitute(item: Item, variables: Variables, secrets: Set<string>): Substitution {
  const result: Substitution = { item, uses: [], faults: [] };
  const texts = takesVariables(item.value) ? textsIn(item.value, /\$[${]/) : [];
  if (texts.length === 0) return result;

  const expand = (text: string, path?: Path): string =>
    parseTemplate(text)
      .map((part) => {
        if (typeof part === 'string') return part;
        let isSecret = false;
        const value = evaluate(part, (expression) => {
          const variable = variables.known.get(expression.name);
          isSecret ||= variable?.isSecret === true;
          if (path) note(expression, variable, path);
          return variable ? variable.text : variables.isComplete ? '' : undefined;
        });
        if (isSecret && value) secrets.add(value);
        return value ?? part.text;
      })
      .join('');
  const note = (expression: Expression, variable: Variable | undefined, path: Path): void => {
    const { name } = expression;
    if (variable) result.uses.push({ path, name, variable });
    else if (variables.isComplete && !hasDefault(expression)) {
      const hint =
        didYouMean(name, [...variables.known.keys()]) || '; set it, or write `$${` for a plain `${`';
      const message = `nothing sets the variable ${name}, so Flux leaves it empty${hint}`;
      result.faults.push({ severity: 'warning', code: 'unset-variable', message, path });
    }
  };
  const fail = (message: string, path: Path): Substitution => {
    result.faults.push({ severity: 'error', code: 'invalid-substitution', message, path });
    return result;
  };

  for (const { text, path } of texts) {
    try {
      expand(text, path);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return fail(error.message, path);
    }
  }
  const value = readBack(() => expand(printAsKustomize(item.value)));
  if (value) return { ...result, item: Object.assign(newItem(value, item.origin), { trace: item.trace }) };
  const culprit = texts.find(
    ({ text }) => !readBack(() => expand(printAsKustomize({ apiVersion: 'v1', kind: 'Text', text }))),
  );
  return fail(
    'is no longer YAML once Flux has put the variables in; put quotes inside the value of the variable',
    culprit?.path ?? [],
  );
}

function readBack(print: () => string): Resource | undefined {
  try {
    const value = parseFile('', print(), { onDuplicateKey: () => 'last' })[0]?.value;
    return isResource(value) ? value : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
