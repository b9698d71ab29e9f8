kindFacts:
  - inPods: true
    references:
      - path: &networks metadata/annotations/{k8s.v1.cni.cncf.io\/networks,v1.multus-cni.io\/default-network}
        to: NetworkAttachmentDefinition.k8s.cni.cncf.io
        formats: ['{name}', '{name}@*', '{namespace}/{name}', '{namespace}/{name}@*']
        separator: ','
      - { path: *networks, to: NetworkAttachmentDefinition.k8s.cni.cncf.io, form: json }
