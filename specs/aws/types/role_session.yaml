description: A role to assume, and the limits of its session.
fields:
  role_arn: { type: string, description: The role's ARN. }
  session_name: { type: string, description: A name for the session. }
  duration: { type: string, description: "How long its keys last, such as `1h`." }
  policy: { type: string, description: A policy in JSON that narrows what the role may do. }
  policy_arns: { type: set<string>, description: Managed policies that narrow it. }
