description: A version of OpenShift.
fields:
  id: { type: string, output: true, description: "Its id, such as `openshift-v4.17.12`." }
  name: { type: string, output: true, api: raw_id, description: "Its number, such as `4.17.12`." }
  available_channels: { type: list<string>, output: true, if_missing: [], description: The channels that have it. }
