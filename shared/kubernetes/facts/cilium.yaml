kindFacts:
  - groups: [cilium.io]
    kinds:
      [
        CiliumClusterwideNetworkPolicy,
        CiliumLoadBalancerIPPool,
        CiliumL2AnnouncementPolicy,
        CiliumBGPClusterConfig,
        CiliumBGPPeerConfig,
        CiliumBGPAdvertisement,
        CiliumBGPPeeringPolicy,
        CiliumCIDRGroup,
        CiliumEgressGatewayPolicy,
      ]
    clusterScoped: true
  - groups: [cilium.io]
    references:
      - { path: spec/bgpInstances/peers/peerConfigRef, to: CiliumBGPPeerConfig.cilium.io }
      - {
          path: '{spec,specs}/egress/toServices/k8sService/serviceName',
          to: Service,
          namespaceKey: namespace,
        }
    selectors:
      - { path: '{spec,specs}/endpointSelector' }
      - { path: '{spec,specs}/{ingress*/fromEndpoints,egress*/toEndpoints}', optional: true }
      - { path: spec/families/advertisements, selects: CiliumBGPAdvertisement.cilium.io }
