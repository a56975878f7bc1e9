//! A sample of the cases in tests/changes/, applied with the old provider and planned with the new one.

use specform_tests::Terraform;

use crate::cases::Case;
use crate::versions::{binary, first_release};

pub struct Proof {
    pub case: &'static str,
    /// The arguments that are applied, and those that are then planned.
    arguments: (&'static str, &'static str),
    /// A part of the report.
    report: &'static str,
    /// The plan's action, or else a part of its error.
    seen: Result<&'static str, &'static str>,
}

const fn proof(
    case: &'static str,
    arguments: &'static str,
    report: &'static str,
    seen: Result<&'static str, &'static str>,
) -> Proof {
    Proof { case, arguments: (arguments, arguments), report, seen }
}

pub const PROOFS: &[Proof] = &[
    Proof {
        arguments: ("disk_size = 10", "disk_size = 20"),
        ..proof("breaking-made-immutable", "", "now replaces the node pool", Ok("replace"))
    },
    proof("breaking-default-changed", "", "the next plan updates", Ok("update")),
    proof("breaking-default-changed-immutable", "", "the next plan replaces", Ok("replace")),
    proof("breaking-api-default-lost", "", "may remove that value", Ok("update")),
    proof("breaking-wire-name", "disk_size = 10", "the next plan updates", Ok("update")),
    proof("breaking-new-default-replaces", "", "the next plan replaces", Ok("replace")),
    proof("breaking-new-default-in-immutable-block", "disk = { size = 10 }", "the next plan replaces", Ok("replace")),
    proof("safe-new-default-never-read", "", "is new.", Ok("no-op")),
    proof("notable-new-default", "", "the next plan updates", Ok("update")),
    proof("breaking-field-removed", "disk_size = 10", "use it fail", Err("Unsupported argument")),
    proof("breaking-required-field-added", "", "fail until they set it", Err("Missing required argument")),
    proof("breaking-bound-tightened", "disk_size = 10", "validation fails", Err("disk_size")),
    proof("breaking-enum-tightened", "tier = \"MICRO\"", "now refuses `MICRO`", Err("tier")),
    proof("breaking-rule-added", "size = 1\nautoscale = true", "more than one of", Err("autoscale")),
    proof("safe-optional-field-added", "", "is new", Ok("no-op")),
    proof("none-moved-into-shared-type", "disk = { size = 10 }", "Nothing", Ok("no-op")),
    proof("notable-field-deprecated", "disk_size = 10", "are warned", Ok("no-op")),
];

pub fn resource_name(case: &str) -> String {
    case.replace('-', "_")
}

fn config<'a>(proofs: impl IntoIterator<Item = &'a Proof>, arguments: fn(&Proof) -> &str) -> String {
    let block = |proof: &Proof| {
        format!("resource \"acme_{}\" \"it\" {{\nname = \"one\"\n{}\n}}\n", resource_name(proof.case), arguments(proof))
    };
    proofs.into_iter().map(block).collect()
}

fn action<'a>(plan: &'a specform_tests::Plan, proof: &Proof) -> &'a str {
    plan.action(&format!("acme_{}.it", resource_name(proof.case)))
}

#[test]
fn users_see_what_the_report_says() {
    for proof in PROOFS {
        let report = specform::diff::text(&Case::named(proof.case).changes());
        assert!(report.contains(proof.report), "{}: {report}", proof.case);
    }
    let Some((terraform, mock)) = first_release() else { return };
    terraform.config(&config(PROOFS, |proof| proof.arguments.0)).apply();

    // The API has a value of its own for the field that the old provider did not know.
    let pool = mock.objects().into_iter().find(|pool| pool.resource == "acme_breaking_new_default_replaces");
    mock.alter(pool.unwrap().number, |pool| pool["disk_size"] = 10.into());

    // With the old provider the same configuration has none of these effects.
    let plan = terraform.config(&config(PROOFS, |proof| proof.arguments.1)).plan();
    for proof in PROOFS {
        let is_edited = proof.arguments.0 != proof.arguments.1;
        assert_eq!(action(&plan, proof), if is_edited { "update" } else { "no-op" }, "{}", proof.case);
    }

    terraform.use_provider(binary(3));
    check_failures(&terraform);
    let planned = || PROOFS.iter().filter(|proof| proof.seen.is_ok());
    let plan = terraform.config(&config(planned(), |proof| proof.arguments.1)).plan();
    let seen: Vec<_> = planned().map(|proof| (proof.case, Ok(action(&plan, proof)))).collect();
    assert_eq!(seen, planned().map(|proof| (proof.case, proof.seen)).collect::<Vec<_>>());
    assert!(plan.text.contains("Use `disk` instead."), "{}", plan.text);
}

fn check_failures(terraform: &Terraform) {
    let errors = terraform.plan_error();
    for proof in PROOFS {
        let place = format!("in resource \"acme_{}\"", resource_name(proof.case));
        let mut own = errors.split("Error:").skip(1).filter(|error| error.contains(&place));
        match proof.seen {
            Err(part) => assert!(own.any(|error| error.contains(part)), "{}: {errors}", proof.case),
            Ok(_) => assert_eq!(own.next(), None, "{}", proof.case),
        }
    }
}
