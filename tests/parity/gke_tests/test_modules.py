"""Google's modules name themselves in a `provider_meta` block."""

from gke_tests.support import GoogleTest, cluster


class ProviderMeta(GoogleTest):
    def test_the_modules_name_is_in_the_user_agent_of_each_call(self):
        agents = set()
        self.cloud.intercept = lambda index, request: agents.add(request.headers["User-Agent"])
        meta = 'terraform {\nprovider_meta "google" { module_name = "blueprints/gke/v1.0.0\\r\\nmore" }\n}\n'
        self.apply(meta + cluster() + 'data "google_container_engine_versions" "all" {}')
        self.assertEqual({agent.split(" ", 1)[1] for agent in agents}, {"blueprints/gke/v1.0.0 more"})
