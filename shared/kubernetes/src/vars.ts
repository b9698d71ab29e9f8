/** An entry of a kustomization's `vars`. */
export interface Var {
  name: string;
  objref: {
    apiVersion?: string;
    group?: string;
    version?: string;
    kind: string;
    name: string;
    namespace?: string;
  };
  fieldref?: { fieldPath?: string };
}
