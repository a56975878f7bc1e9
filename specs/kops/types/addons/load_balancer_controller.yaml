description: The controller that makes AWS load balancers for ingresses and services.
fields:
  enabled: { type: bool, zero: exact, description: Installs it. }
  version: { type: string, zero: exact, description: Its release. }
  enable_shield: { type: bool, description: Lets it turn on Shield Advanced. }
  enable_waf: { type: bool, api: enableWAF, description: Lets it attach WAF Classic rules. }
  enable_wa_fv2: { type: bool, api: enableWAFv2, description: Lets it attach WAFv2 rules. }

editions:
  v1_36:
    include: [requests, limits]
