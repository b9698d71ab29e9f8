kindFacts:
  - groups: [bitnami.com]
    kinds: [SealedSecret]
    makes: [{ kind: Secret, names: ['{name}'], metadata: spec/template/metadata }]
    # kubeseal records in the template what it sealed for. Another name there is meant for after the rename.
    fixedNames:
      - reason: it is sealed for this name, and would not decrypt under another
        when: { spec/template/metadata/name: ['{name}', ''] }
        unless:
          metadata/annotations/sealedsecrets.bitnami.com\/namespace-wide: ['true']
          metadata/annotations/sealedsecrets.bitnami.com\/cluster-wide: ['true']
    fixedNamespaces:
      - reason: it is sealed for that namespace, and will not decrypt until it is sealed again
        when: { spec/template/metadata/namespace: ['{namespace}', ''] }
        unless:
          metadata/annotations/sealedsecrets.bitnami.com\/cluster-wide: ['true']
