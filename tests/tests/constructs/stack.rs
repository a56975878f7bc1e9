//! Meta-arguments as the CLI reads them, and a stack's errors.

use std::fs;

use serde_json::json;
use specform_constructs::Error;
use specform_constructs::prelude::*;

use crate::{BuiltIn, Data, data, in_both_formats};

fn input(resource: &Ref<Data>) -> Ref<String> {
    Ref::attribute(resource, "input")
}

#[test]
fn meta_arguments_mean_the_same_in_both_formats() -> Result<(), Error> {
    let mut stack = Stack::new();
    stack.require_version(">= 1.6");
    stack.backend(Backend::new("local").with("path", "kept.tfstate"))?;
    let note = Variable::<String>::new().with_default("first").with_description("Not ${evaluated}.");
    let note = stack.variable("note", note)?;
    let names = stack.local("names", List::<String>::from_iter(["a", "b"]))?;
    let counted = stack.count("counted", names.length(), |index| data(text![names.at(&index), index]))?;
    let listed = stack.for_each("listed", &names, |each| data(each.value))?;
    let by_key = names.keyed_by(|name| text!["key-", name]);
    let keyed = stack.for_each("keyed", by_key, |each| data(text![each.key, "=", each.value]))?;
    let noted = stack.add("noted", data(&note))?;
    stack.add("ignoring", Resource::new(data(&note)).ignore_changes(|this| input(&this)))?;
    stack.add("ignoring_all", Resource::new(data(&note)).ignore_all_changes())?;
    stack.add("triggered", Resource::new(data("x")).replace_triggered_by(&input(&noted)).create_before_destroy())?;
    let log = |line: Value<String>| Provisioner::local_exec("echo $LINE >> log").with_environment([("LINE", line)]);
    let provisioned = Resource::new(data("made"))
        .depends_on(&input(&counted.at(0)))
        .precondition(names.length().equals(2), "Two names.")
        .postcondition(|this| input(&this).equals("made"), "It is made.")
        .connection(|this| Connection::ssh("127.0.0.1").with_user(input(&this)).with_port(9))
        .provisioner(|this| log(input(&this).into()))
        .provisioner(|_| Provisioner::local_exec("exit 1").continue_on_failure())
        .provisioner(|_| log("second".into()))
        .provisioner(|_| log("gone".into()).on_destroy());
    stack.add("provisioned", provisioned)?;
    stack.output("counted", counted.map(|it| input(&it)))?;
    stack.output("listed", listed.keys())?;
    stack.output("keyed", Output::new(input(&keyed.get("key-b"))).with_description("%{literal}").sensitive())?;
    stack.output("pairs", names.map(|outer| names.map(|inner| text![&outer, inner])))?;
    stack.output("number", text![names.length()])?;

    for terraform in in_both_formats(&stack) {
        terraform.run(&["init"]).success();
        terraform.apply();
        let state = fs::read(terraform.path("kept.tfstate")).unwrap();
        let state: serde_json::Value = serde_json::from_slice(&state).unwrap();
        let values = ["counted", "listed", "keyed", "pairs", "number"].map(|name| &state["outputs"][name]["value"]);
        assert_eq!(json!(values), json!([["a0", "b1"], ["a", "b"], "key-b=b", [["aa", "ab"], ["ba", "bb"]], "2"]));
        assert_eq!(state["outputs"]["keyed"]["sensitive"], true);
        let provisioned = state["resources"].as_array().unwrap().iter().find(|it| it["name"] == "provisioned").unwrap();
        assert_eq!(provisioned["instances"][0]["dependencies"], json!(["terraform_data.counted"]));

        let plan = terraform.write("terraform.tfvars", "note = \"second\"").plan();
        let actions = ["noted", "ignoring", "ignoring_all"].map(|name| plan.action(&format!("terraform_data.{name}")));
        assert_eq!(actions, ["update", "no-op", "no-op"]);
        assert_eq!(plan.change("terraform_data.triggered")["actions"], json!(["create", "delete"]));
        let module = &plan.json["configuration"]["root_module"];
        assert_eq!(module["variables"]["note"]["description"], "Not ${evaluated}.");
        assert_eq!(module["outputs"]["keyed"]["description"], "%{literal}");

        terraform.destroy();
        assert_eq!(fs::read_to_string(terraform.path("log")).unwrap(), "made\nsecond\ngone\n");
    }
    Ok(())
}

#[test]
fn the_order_of_adding_does_not_show() -> Result<(), Error> {
    let written = |names: [&str; 3]| {
        let mut stack = Stack::new();
        for name in names {
            let list = stack.local(name, List::<i64>::from_iter([1]))?;
            stack.output(name, list.map(|item| item))?;
            stack.add(name, data(name))?;
        }
        Ok::<_, Error>((stack.to_hcl()?, stack.to_json()?))
    };
    assert_eq!(written(["a", "b", "c"])?, written(["c", "a", "b"])?);
    Ok(())
}

#[test]
fn overrides_set_add_and_remove() -> Result<(), Error> {
    let resource = Resource::new(data("x"))
        .prevent_destroy()
        .with_override("input", Null)
        .with_override(r#"extra.list[0]["a.b"]"#, 1)
        .with_override("lifecycle.create_before_destroy", true);
    let mut stack = Stack::new();
    stack.add("a", resource)?;
    let written: serde_json::Value = serde_json::from_str(&stack.to_json()?).unwrap();
    let lifecycle = json!({ "prevent_destroy": true, "create_before_destroy": true });
    let expected = json!({ "extra": { "list": [{ "a.b": 1 }] }, "lifecycle": lifecycle });
    assert_eq!(written["resource"]["terraform_data"]["a"], expected);
    Ok(())
}

#[test]
fn mistakes_are_named_and_change_nothing() -> Result<(), Error> {
    #[track_caller]
    fn fails<T>(result: Result<T, Error>, expected: &str) {
        let message = result.err().expect("an error").to_string();
        assert!(message.contains(expected), "{message}");
    }
    let mut stack = Stack::new();
    let (a, v) = (stack.add("a", data("x"))?, stack.variable("v", Variable::<String>::new())?);
    stack.local("l", 1)?;
    stack.provider_alias("eu", BuiltIn)?;
    stack.import(&a, "id")?;
    stack.moved(r#"module.old["x"].terraform_data.a[0]"#, &a)?;
    let before = stack.to_hcl()?;

    fails(stack.add("a", data("y")), "the stack already has `terraform_data.a`");
    fails(stack.variable("v", Variable::<i64>::new()), "already has the variable `v`");
    fails(stack.local("l", 2), "already has the local `l`");
    fails(stack.provider_alias("eu", BuiltIn), "already has the provider `terraform.eu`");
    fails(stack.import(&a, "other"), "already has an import to `terraform_data.a`");
    for name in ["", "1st", "a b", "a.b", "//", "a\"", "${a}"] {
        fails(stack.add(name, data("x")), "is not a valid name");
        fails(stack.output(name, 1), "is not a valid name");
        fails(stack.local(name, 1), "is not a valid name");
        fails(stack.backend(Backend::new("s3").with(name, 1)), "is not a valid name");
    }
    fails(stack.variable("count", Variable::<i64>::new()), "reserves the name `count`");
    fails(stack.variable("w", Variable::<String>::new().with_default(&v)), "`default` in variable \"w\": this takes a");
    for address in ["a", "a.b[", "a.b[c]", "a..b", "a.b[-1]", "[0].a"] {
        fails(stack.moved(&a, address), "is not the address of a resource");
    }
    fails(stack.moved(&input(&a), "a.b"), "`terraform_data.a.input` is not the address");
    fails(stack.add("b", Resource::new(data("x")).depends_on(&v)), "`var.v` is not the address");
    for (path, reason) in [("input.a", "a single value"), ("list[1]", "past the end"), ("a b", "write a path like")] {
        fails(stack.add("b", Resource::new(data("x")).with_override(path, 1)), reason);
    }
    fails(stack.write("main.yaml"), "must end in `.tf` or `.tf.json`");
    assert_eq!(stack.to_hcl()?, before);

    stack.backend(Backend::new("local").with("path", "${a}"))?;
    fails(stack.to_json(), "write HCL");
    stack.output("nan", f64::NAN)?;
    fails(stack.to_hcl(), "output \"nan\": Terraform has no NaN");
    Ok(())
}
